"""A foe's turn. It uses a special attack if one is ready, and picks among the standing heroes by lot."""

from typing import TypeVar

from stonelaw.rulesets.fifth import attacks, effects, harm, rolls
from stonelaw.rulesets.fifth.content import Attack, Monster
from stonelaw.rulesets.fifth.dice import die
from stonelaw.rulesets.fifth.events import FeatureUsed, Rolled
from stonelaw.rulesets.fifth.party import Active, Foe
from stonelaw.rulesets.fifth.scene import Scene

T = TypeVar("T")

_RECHARGE_DIE = 6


def act(scene: Scene, foe: Foe) -> None:
    monster = scene.content.monsters[foe.monster]
    spent = tuple(each for each in foe.spent if not _recharges(scene, foe.id, monster.attacks.get(each)))
    ready = [each for each in monster.attacks.values() if each.recharge and each.id not in spent]
    if ready:
        routine, spent = ready[:1], (*spent, ready[0].id)
    else:
        plain = [each for each in monster.attacks.values() if not each.recharge]
        if monster.multiattack:
            routine = [monster.attacks[each] for each in monster.multiattack]
        else:
            routine = _by_lot(scene, plain, 1)
    scene.change(foe.id, spent=spent)
    for attack in routine:
        if targets := _by_lot(scene, [hero.id for hero in scene.heroes if hero.hp], attack.targets):
            _use(scene, foe.id, monster, attack, targets)


def _recharges(scene: Scene, who: str, attack: Attack | None) -> bool:
    if attack is None or attack.recharge > _RECHARGE_DIE:
        return False
    roll = scene.roll(die(_RECHARGE_DIE))
    scene.emit(Rolled(who, attack.id, roll))
    return roll.total >= attack.recharge


def _by_lot(scene: Scene, among: list[T], count: int) -> list[T]:
    if len(among) <= count:
        return among
    return [among.pop(scene.draft.pick((1,) * len(among))) for _ in range(count)]


def _use(scene: Scene, who: str, monster: Monster, attack: Attack, targets: list[str]) -> None:
    if attack.bonus is None:
        scene.emit(FeatureUsed(who, attack.id))
    else:
        targets = [each for each in targets if _hits(scene, who, monster, attack, each)]
    save, blow = attack.save, None
    for target in targets:
        if not scene.creature(target).hp:
            continue
        saved = False
        if save:
            perils = rolls.threats(scene, save.damage, attack.effect, spell=False)
            saved = rolls.save(scene, target, save.ability, save.dc, attack.id, perils)
            if save.damage and (save.half or not saved):
                blow = blow or harm.roll_blow(scene, who, attack.id, save.damage)
                harm.hurt(scene, target, blow, halved=saved)
        if attack.effect and not saved and scene.creature(target).hp:
            ability, dc = (save.ability, save.dc) if save and attack.save_ends else ("", 0)
            laid = Active(effect=attack.effect, rounds=attack.rounds, source=who, save=ability, dc=dc)
            effects.lay(scene, target, laid)


def _hits(scene: Scene, who: str, monster: Monster, attack: Attack, target: str) -> bool:
    allies = (foe for foe in scene.foes if foe.id != who and scene.figures(foe.id).able)
    in_pack = "pack_tactics" in monster.traits and any(allies)
    swing = attacks.Swing(who, target, attack.id, attack.bonus or 0, attack.ranged, int(in_pack))
    if hit := attacks.to_hit(scene, swing):
        attacks.land(scene, swing, hit, attack.damage, "magic_weapons" in monster.traits)
    return hit is not None
