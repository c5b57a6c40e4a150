"""What goods are worth to the hero, by how scarce it has found them and what it needs them for.

1. The hero is never told a price. It goes by the rules, and by the ground that it has seen.
2. Need can turn a trade down, and never makes up for one that loses.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from stonelaw.hero.sight import Deed, Goods, Offer, listed

if TYPE_CHECKING:
    from stonelaw.hero.mind import Mind

# The estimates are rough, so a trade must look better than even.
MARGIN = 1.2
NEEDED = 1.25
SCARCITY_POWER = 0.25


@dataclass(frozen=True, slots=True)
class Appraisal:
    accept: bool
    why: str


def worths(mind: "Mind") -> dict[str, float]:
    """Of one of each raw good. The commonest is worth 1."""
    worth = {}
    for recipe in mind.adapter.book.recipes:
        if recipe.verb == "gather":
            sources = sum(len(mind.atlas.spots(kind)) for kind in recipe.tiles)
            worth[recipe.makes] = mind.adapter.effort(recipe.makes) / (sources + 1) ** SCARCITY_POWER
    least = min(worth.values(), default=1.0)
    return {item: each / least for item, each in worth.items()}


def appraise(mind: "Mind", offer: Offer) -> Appraisal:
    book, holds, raw = mind.adapter.book, mind.sight.holds, worths(mind)
    if short := {item: n - holds.get(item, 0) for item, n in offer.wants.items() if holds.get(item, 0) < n}:
        return Appraisal(False, f"it is short of {listed(short)}")
    each = {item: book.worth(item, raw, labour=1.0) for item in (*offer.gives, *offer.wants)}
    if any(each[item] is None for item in offer.wants):
        return Appraisal(False, "it cannot tell what it would be giving up")

    def total(goods: Goods) -> float:
        return sum(count * (each[item] or 0) for item, count in goods.items())

    if total(offer.gives) < MARGIN * total(offer.wants):
        return Appraisal(False, "it would give more than it got")
    work = book.work(mind.adapter.wants(mind), holds, mind.stations())
    spare = {item: holds.get(item, 0) - work.needs.get(item, 0) for item in offer.wants}
    missed = {item: max(0, count - spare[item]) for item, count in offer.wants.items()}
    of_use = {item: min(count, work.lacks.get(item, 0)) for item, count in offer.gives.items()}
    gained = total(offer.gives) + (NEEDED - 1) * total(of_use)
    if gained < MARGIN * (total(offer.wants) + (NEEDED - 1) * total(missed)):
        return Appraisal(False, f"it needs its {' and '.join(item for item in missed if missed[item])}")
    return Appraisal(True, "it gains by that")


def answer_offers(mind: "Mind") -> Deed | None:
    # After a refusal the tick goes to the goal, or an offer that cannot be taken would hold the hero still.
    if not mind.sight.offers or (mind.sight.refusal and mind.last.verb in ("accept", "decline")):
        return None
    offer = mind.sight.offers[0]
    verdict = appraise(mind, offer)
    terms = f"{listed(offer.gives)} for {listed(offer.wants)}"
    mind.note(f"{'accepted' if verdict.accept else 'declined'} an offer of {terms}: {verdict.why}")
    return Deed("accept" if verdict.accept else "decline", what=offer.id)
