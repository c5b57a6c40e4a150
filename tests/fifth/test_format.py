import pytest

from stonelaw.authoring import WorldError, load_world, parse_world
from tests.core.diving import Diving
from tests.fifth.keep import Game

START = """\
stonelaw: 1
places: {inn: {exits: cave}, cave: {exits: inn}}
flags: [brave]
characters: {mute: {at: inn}}
rulesets:
  fifth:
"""


def problems(*lines):
    with pytest.raises(WorldError) as caught:
        parse_world(START + "".join(f"    {line}\n" for line in lines))
    return caught.value.problems


def fight(keys):
    return f"encounters: {{rats: {{at: cave, foes: [wolf], {keys}}}}}"


def imp(keys):
    return f"monsters: {{imp: {{hp: 1, attacks: {{bite: {{bonus: 1, {keys}}}}}}}}}"


@pytest.mark.parametrize(
    ("line", "code", "hint"),
    [
        ("encounter: {}", "unknown_key", "'encounters'"),
        ("encounters: {rats: {at: cave, foes: [goblinn]}}", "unknown_name", "'goblin'"),
        ("encounters: {rats: {at: cav, foes: [wolf]}}", "unknown_name", "'cave'"),
        ("encounters: {rats: {at: cave}}", "missing_key", "`foes`"),
        ("encounters: {rats: {at: inn, foes: [wolf]}}", "bad_value", "refuge"),
        (fight("more: {wolf: 20}"), "too_large", "81 foes"),
        (fight("when: bravo"), "unknown_name", "'brave'"),
        (fight("over: brave"), "bad_value", "scope: world"),
        (fight("guards: cave"), "unknown_name", "exit"),
        (fight("retreat: cave"), "bad_value", "another place"),
        (fight("parley: meduim"), "bad_value", "'medium'"),
        (fight("parleyed: {then: {pay: 1}}"), "missing_key", "`parley`"),
        (fight("won: {then: {give: crown}}"), "unknown_name", "'crown'"),
        (fight("lost: {then: {charge: 5}}"), "bad_effect", "consent"),
        ("checks: {leap: {at: inn, skills: atheltics}}", "bad_value", "'athletics'"),
        ("checks: {leap: {at: inn, skills: arcana, hurts: 999999999d6}}", "bad_value", "100 dice"),
        ("checks: {auto: {at: inn, skills: arcana}}", "bad_id", "reserved"),
        ("haggling: {mute: 10}", "bad_value", "sells nothing"),
        ("haggling: {finn: 10}", "unknown_name", "'finn'"),
        ("monsters: {imp: {like: gobblin, hp: 1}}", "unknown_name", "'goblin'"),
        ("monsters: {imp: {like: imp, hp: 1}}", "bad_value", "ring"),
        ("monsters: {imp: {ac: 12}}", "missing_key", "`hp`"),
        ("monsters: {imp: {hp: 1, abilities: [10, 10]}}", "bad_value", "Six"),
        ("monsters: {imp: {hp: 1, immune: fier}}", "unknown_name", "'fire'"),
        ("monsters: {imp: {hp: 1, multiattack: bite}}", "unknown_name", "'bite'"),
        ("monsters: {imp: {hp: 1, attacks: {bite: {damage: {fire: 1}}}}}", "missing_key", "`bonus`"),
        (
            "monsters: {imp: {hp: 1, attacks: {bite: {bonus: 1, damage: {fire: d1!}}}}}",
            "bad_value",
            "explode",
        ),
        ("spells: {zap: {level: 1}}", "missing_key", "would do nothing"),
        ("spells: {zap: {damage: {fier: 1}}}", "bad_value", "'fire'"),
        ("spells: {zap: {heal: 1d4}}", "bad_value", "target: ally"),
        ("spells: {zap: {effect: dazed}}", "unknown_name", "'dazed'"),
        ("equipment: {axe: {kind: weapon, category: simple}}", "missing_key", "`damage`"),
        ("equipment: {charm: {ac: 1}}", "missing_key", "`kind`"),
        ("classes: {fighter: {kit: [excalibur]}}", "unknown_name", "'excalibur'"),
        ("heroes: {max: {like: pip, abilities: [15, 15, 15, 15, 15, 15]}}", "bad_value", "54 points"),
        ("heroes: {max: {class: bard, race: elf}}", "unknown_name", "'bard'"),
        (fight("flee: never, fled: {then: {set: brave}}"), "bad_value", "never happen"),
        (fight("guards: inn, flee: hard"), "missing_key", "`retreat`"),
        ("spells: {zap: {damage: {fire: 1}, classes: wizzard}}", "unknown_name", "'wizard'"),
        ("spells: {zap: {damage: {fire: 1}, concentration: true}}", "missing_key", "`effect`"),
        ("spells: {zap: {effect: prone, higher: 1d6}}", "missing_key", "`damage`"),
        ("spells: {zap: {like: fire_bolt, save: dex, half: true}}", "bad_value", "beside `attack`"),
        ("spells: {zap: {like: cure_wounds, only: undead}}", "bad_value", "target: foe"),
        ("equipment: {spikes: {like: shield, damage: {piercing: 1}}}", "missing_key", "kind: weapon"),
        (imp("effect: prone, save_ends: true"), "missing_key", "`save`"),
        (imp("damage: {fire: 1}, save: {ability: dex, dc: 9}"), "missing_key", "avoid nothing"),
        (imp("effect: prone, spares: elff"), "unknown_name", "'elf'"),
        ("monsters: {imp: {hp: 1, seared_by: fire}}", "missing_key", "`regenerates`"),
        ("races: {elf: {traits: pack_tactics}}", "bad_value", "pack_tactics"),
        ("classes: {rogue: {spells: sleep}}", "missing_key", "`casts`"),
        ("heroes: {max: {like: ilse, spells: bless}}", "bad_value", "never cast"),
        ("terms: {stelth: Sneaking}", "unknown_name", "'stealth'"),
        ("party: [max]", "unknown_name", "'max'"),
        ("level: 6", "bad_value", "at most 5"),
    ],
)
def test_a_slip_is_told_once_on_its_line(line, code, hint):
    (problem,) = problems(line)

    assert (problem.code, problem.line) == (code, 7)
    assert hint in problem.message


def test_every_slip_is_told_in_one_pass():
    found = problems("level: none", "refuge: in", "monsters:", "  imp: {hp: 0}")

    assert [problem.line for problem in found] == [7, 8, 10]


@pytest.mark.parametrize("written", ["rulesets: [fifth]", "rulesets: fifth", "rulesets: {fifth: }"])
def test_the_ruleset_needs_no_settings(written):
    assert Game(world=parse_world(f"stonelaw: 1\n{written}\n")).hero()["hp"] == 12


def test_a_world_has_its_own_monsters_items_spells_and_heroes_across_files(tmp_path):
    files = {
        "world.yaml": START + "    encounters: {den: {at: cave, foes: [cinder]}}\n",
        "beasts.yaml": "rulesets: {fifth: {monsters: {cinder: {like: wolf, hp: 50, vulnerable: cold}}}}",
        "magic.yaml": """
items: {icicle: Icicle}
rulesets:
  fifth:
    spells: {rime: {classes: wizard, damage: {cold: 5}, effect: {attacks: disadvantage}}}
    equipment: {icicle: {like: dagger, bonus: 2}}
    classes: {wizard: {kit: [icicle]}}
    heroes: {yuki: {like: ilse, name: Yuki, spells: [rime]}}
""",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")

    game = Game(world=load_world(tmp_path)).play("/go cave", dice=[19, 2]).play("/cast rime")

    assert game.hero()["attacks"]["icicle"]["damage"] == "1d4+4"
    assert game.foes()["cinder_1"]["hp"] == 40
    assert game.told("attacked")[0].roll.mode == "disadvantage"


def test_an_item_has_its_equipments_names_unless_it_has_its_own():
    items = parse_world("stonelaw: 1\nitems: {torch: , mace: Old Faithful}\nrulesets: [fifth]").items

    assert (items["torch"].label("ru"), items["mace"].label("ru")) == ("факел", "Old Faithful")


def test_one_worlds_changes_do_not_reach_another():
    parse_world(START + "    monsters: {wolf: {hp: 99}}\n    spells: {bless: {effect: {like: prone}}}\n")

    content = parse_world(START).rulesets["fifth"].content

    assert (content.monsters["wolf"].hp, content.effects["bless"].attacks) == (11, 0)


def test_flight_does_not_lead_through_a_locked_door():
    text = START.replace("cave: {exits: inn}", "vault: , cave: {exits: {vault: {when: brave}, inn: }}")
    game = Game(world=parse_world(f"{text}    {fight('xp: 1')}\n"))

    assert game.play("/go cave", dice=[19, 2]).play("/flee", dice=[19]).state.place_of("ann") == "inn"


def test_a_callers_own_ruleset_wins_over_the_shipped_one_of_its_name():
    given = []

    def make(settings):
        given.append(settings)
        return Diving({"deepest": 3})

    world = parse_world("stonelaw: 1\nrulesets: {fifth: {depth: 9, level: deep}}", rulesets={"fifth": make})

    assert isinstance(world.rulesets["fifth"], Diving) and given == [{"depth": 9, "level": "deep"}]
    assert not world.items and "kit" not in world.sources
