"""What an author says that a player may mean, and the signs that a line means it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import exp, log1p

from stonelaw.language.matching.speech import FIELD, LETTER, NAME, Clause, Speech, Term, strength
from stonelaw.language.words import WORD

# What is left of a match when one side denies what the other affirms.
_AGAINST_DENIAL = 0.6


def wording(text: str) -> str:
    """Equal for two parsed lines that differ only in punctuation and spacing."""
    return "".join(WORD.findall(text))


@dataclass(frozen=True, slots=True)
class Example:
    terms: tuple[Term, ...]
    # The terms that stand in a clause that is negated, long past or only supposed.
    idle: frozenset[Term]
    features: frozenset[str]
    weight: float


@dataclass(frozen=True, eq=False)
class Intent:
    """An action, a secret, a claim, a topic, an exit or a ruleset's verb."""

    kind: str
    id: str
    texts: tuple[str, ...]
    wordings: frozenset[str]
    examples: tuple[Example, ...]
    # By feature: the share of the examples that have it.
    shares: Mapping[str, float]
    features: frozenset[str]
    idle_features: frozenset[str]
    # By act, and for "past": the share of the examples that are of that sort.
    manners: Mapping[str, float]
    # The features that other intents of the same owner have too.
    contested: set[str] = field(default_factory=set)


def build_intent(
    kind: str, name: str, written: Mapping[str, Speech], hints: Iterable[Sequence[Term]]
) -> Intent:
    """`written` are the author's examples. `hints` are further wordings, drawn from the id and `about`."""
    examples = [
        _example(list(speech.terms), [t for c in speech.clauses if not c.live for t in c.terms])
        for speech in written.values()
    ]
    examples += [_example(terms, ()) for terms in hints]
    examples = [example for example in examples if example.weight]
    counts = Counter(feature for example in examples for feature in example.features)
    manners = Counter(
        manner
        for speech in written.values()
        for manner in {m for c in speech.clauses if c.terms for m in (c.act, *(c.cues & {"past", "third"}))}
    )
    return Intent(
        kind,
        name,
        tuple(written),
        frozenset(wording(speech.text) for speech in written.values()) - {""},
        tuple(examples),
        {feature: count / len(examples) for feature, count in counts.items()},
        frozenset(counts),
        frozenset(f for example in examples for term in example.idle for f in term.features),
        {manner: count / len(written) for manner, count in manners.items()},
    )


def mark_contested(intents: Sequence[Intent]) -> None:
    counts = Counter(feature for intent in intents for feature in intent.features)
    for intent in intents:
        intent.contested.update(feature for feature in intent.features if counts[feature] > 1)


def _example(terms: Sequence[Term], idle: Iterable[Term]) -> Example:
    features = frozenset().union(*(term.features for term in terms))
    return Example(tuple(terms), frozenset(idle), features, sum(term.weight for term in terms))


@dataclass(slots=True)
class _Tally:
    """How much of a line an intent accounts for."""

    clause: Clause
    matched: float = 0.0
    total: float = 0.0


def signs(speech: Speech, intent: Intent) -> dict[str, float]:
    """The measures from which belief is worked out. None of them knows a language or a world."""
    heard: set[str] = set()
    denied: set[str] = set()
    found = dict.fromkeys(("evidence", "typical", "own", "names", "strangers", "solid", "denied"), 0.0)
    tallies = []
    for clause in speech.clauses:
        tally, live = _Tally(clause), clause.live
        tallies.append(tally)
        for term in clause.terms:
            tally.total += term.weight
            shared = term.features & intent.features
            if shared and not live and shared.isdisjoint(intent.idle_features):
                found["denied"] += term.weight * strength(shared)
                continue
            worth = term.weight * strength(shared)
            tally.matched += worth
            if not shared <= heard:
                _count(found, term, shared, worth, intent)
            if term.names and worth < term.weight * 0.8:
                found["strangers"] = 1.0
            heard |= shared
            if not live:
                denied |= shared

    covers = sorted((_cover(example, heard, denied) for example in intent.examples), reverse=True) or [0.0]
    main = max(tallies, key=lambda tally: tally.matched, default=None)
    if main is None:
        return {}
    matched, total = sum(each.matched for each in tallies), sum(each.total for each in tallies)
    act = main.clause.act
    return found | {
        "evidence": log1p(found["evidence"]),
        "typical": log1p(found["typical"]),
        "own": log1p(found["own"]),
        "solid": min(found["solid"], 3.0),
        "names": min(found["names"], 1.0),
        "denied": min(found["denied"], 2.0),
        "cover": covers[0],
        "mean_cover": sum(covers[:3]) / len(covers[:3]),
        "clause_share": main.matched / main.total if main.total else 0.0,
        "line_share": matched / total if total else 0.0,
        "unexplained": log1p(total - matched),
        "same_act": intent.manners.get(act, 0.0) ** 0.5,
        "stray_enquiry": float(act == "enquiry" and not {"enquiry", "question"} & intent.manners.keys()),
        "stray_question": float(act == "question" and not {"enquiry", "question"} & intent.manners.keys()),
        "stray_statement": float(act == "statement" and "statement" not in intent.manners),
        "stray_past": float("past" in main.clause.cues and "past" not in intent.manners),
        "stray_third": float("third" in main.clause.cues and "third" not in intent.manners),
        "aside": float("aside" in main.clause.cues),
        "few_examples": 1 / max(len(intent.texts), 1),
        intent.kind: 1.0,
    }


def _count(found: dict[str, float], term: Term, shared: frozenset[str], worth: float, intent: Intent) -> None:
    found["evidence"] += worth
    found["typical"] += term.weight * max(strength({each}) * intent.shares[each] for each in shared)
    found["own"] += term.weight * strength(shared - intent.contested)
    found["names"] += any(each[0] == NAME for each in shared)
    found["solid"] += term.weight >= 1 and any(each[0] not in (FIELD, LETTER) for each in shared)


def _cover(example: Example, heard: set[str], denied: set[str]) -> float:
    """The share of an example that the line says too."""
    if example.features.isdisjoint(heard):
        return 0.0
    covered = 0.0
    for term in example.terms:
        if shared := term.features & heard:
            agreed = (term in example.idle) == (not denied.isdisjoint(shared))
            covered += term.weight * strength(shared) * (1.0 if agreed else _AGAINST_DENIAL)
    # A short example says little, so matching all of it proves little.
    return covered / (example.weight + 0.3)


def belief(found: Mapping[str, float], weights: Mapping[str, float]) -> float:
    total = weights["bias"] + sum(weights.get(sign, 0.0) * value for sign, value in found.items())
    return 1 / (1 + exp(-total))
