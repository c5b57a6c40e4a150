"""Why the fifth-edition rules say no, with the facts that each code carries."""

from enum import StrEnum


class Why(StrEnum):
    IN_FIGHT = "in_fight"
    NO_FIGHT = "no_fight"
    NOT_YOUR_TURN = "not_your_turn"  # turn
    DOWN = "down"  # state
    NO_FOES = "no_foes"
    NO_TARGET = "no_target"  # target
    BAD_TARGET = "bad_target"  # target
    NO_BONUS_ACTION = "no_bonus_action"
    NO_ACTION = "no_action"
    GUARDED = "guarded"  # encounter
    FOES_NEAR = "foes_near"  # encounter
    CANNOT_REST = "cannot_rest"  # rest
    CANNOT_FLEE = "cannot_flee"
    NO_PARLEY = "no_parley"
    ALREADY_TRIED = "already_tried"  # skill, total, success
    WRONG_SKILL = "wrong_skill"  # skills
    NO_SUCH_CHECK = "no_such_check"
    NO_HAGGLING = "no_haggling"
    SPELL_UNSUPPORTED = "spell_unsupported"  # spell
    SPELL_NOT_KNOWN = "spell_not_known"  # spell
    NO_SLOT = "no_slot"  # spell, level
    SLOT_TOO_LOW = "slot_too_low"  # spell, level
    ONE_SPELL_A_TURN = "one_spell_a_turn"
    REACTION_ONLY = "reaction_only"  # spell
    TOO_SLOW = "too_slow"  # spell
    ARMOUR_HINDERS = "armour_hinders"  # item
    NO_EFFECT = "no_effect"  # means
    NOT_USABLE = "not_usable"  # item
    NOT_EQUIPPABLE = "not_equippable"  # item
    NOT_WORN = "not_worn"  # item
    HANDS_FULL = "hands_full"  # item
    TOO_MANY_TRINKETS = "too_many_trinkets"  # limit
    NO_FEATURE = "no_feature"  # feature
    FEATURE_SPENT = "feature_spent"  # feature
    HERO_FIXED = "hero_fixed"
    HERO_TAKEN = "hero_taken"  # hero
    BAD_SCORES = "bad_scores"  # spent, budget
    BAD_SKILLS = "bad_skills"  # count, options
    NOT_CLASS_SPELL = "not_class_spell"  # spell
    TOO_MANY_SPELLS = "too_many_spells"  # limit
    CANNOT_PREPARE = "cannot_prepare"
    NO_IMPROVEMENT = "no_improvement"
    PARTY_FULL = "party_full"  # limit
    UNKNOWN_ORIGIN = "unknown_origin"  # thing
