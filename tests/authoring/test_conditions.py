import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stonelaw.authoring import WorldError, parse_condition
from tests.authoring.writing import played, refusal, world_of

WORLD = world_of("""
    currency: {copper: 1, silver: 10}
    flags: {pass: true, class: false, gate-open: true, дверь: true, rain: false}
    counters: {a: 3, b: {start: -2}, count: 1, c: 1, c-a: 0}
    facts: {weather: {start: rain, values: [clear, rain, thick fog, "010"]}}
    items: [rope, 2h-sword]
    places: {hall: {holds: rope}, 101: }
    player: {purse: 25, holds: {rope: 2}}
    characters: {bo: {at: 101, secrets: {word: Oak}}}
""")
STATE = played(WORLD)


def holds(text):
    return parse_condition(WORLD, text).holds(STATE.cells, "ann")


@pytest.mark.parametrize(
    "text",
    [
        "pass and not class",
        "gate-open and дверь",
        "pass or class and class",
        "not a == 4",
        "a-b == 5 and a-1 == 2 and a - b - 1 == 4",
        "-2 <= b < a <= +3",
        "-b == 2",
        "count(player, rope) == count + 1",
        "has(player, rope, a - 1) and not has(player, rope, 3)",
        "has(hall, 'rope') and not has(bo, 2h-sword)",
        "at(bo, 101) and at(player, hall)",
        "not knows(player, word)",
        "purse(player) == 2 silver 5 copper and purse(player) >= 2.5 silver",
        "weather == rain and rain == weather",
        "weather != 'thick fog' and weather != 010",
        "weather in [clear, rain] and a not in (1, 2)",
        "pass == True AND class != true",
        "has（player，rope，２） and a ≥ 3",
        "Yes",
    ],
)
def test_true_at_the_start(text):
    assert holds(text)
    assert text == "Yes" or not holds(f"not ({text})")


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        ("", "bad_condition", "found the end"),
        ("a = 3", "bad_condition", "Write `==`"),
        ("pass && class", "bad_condition", "Write `and`"),
        ("has(player", "bad_condition", "put quotes"),
        ("has(rope)", "bad_condition", "has(who, item)"),
        ("hsa(player, rope)", "bad_condition", "'has'"),
        ("knows(bo, word)", "bad_condition", "Only the player"),
        ("c-a > 0", "bad_condition", "both an id and a subtraction"),
        ("a > 1.5", "bad_condition", "whole number"),
        ("__import__('os')", "bad_condition", "no function"),
        ("a", "condition_type", "Compare it"),
        ("pass > 1", "condition_type", "a number is needed"),
        ("a == true", "condition_type", "a number is needed"),
        ("pass == pass == pass", "condition_type", "chain"),
        ("weather == rian", "unknown_name", "'rain'"),
        ("wether == clear", "unknown_name", "'weather'"),
        ("rope", "unknown_name", "has(player, rope)"),
        ("has(player, silver)", "money_as_item", "purse"),
        ("purse(player) > 0.25 silver", "bad_money", "fraction"),
        pytest.param("(" * 5000, "too_large", "32 levels", id="brackets"),
        pytest.param("not " * 4000 + "pass", "too_large", "32 levels", id="negations"),
        pytest.param("a + " * 4000 + "a > 0", "too_large", "100 times", id="sums"),
        pytest.param("pass or " * 4000 + "pass", "too_large", "20,000", id="length"),
    ],
)
def test_a_faulty_condition_says_why(text, code, said):
    problems = refusal(parse_condition, WORLD, text)

    assert any(each.code == code and said in each.message for each in problems), problems


NUMBERS = st.recursive(
    st.sampled_from(["a", "b", "0", "2", "7"]),
    lambda inner: (
        st.builds("{} {} {}".format, inner, st.sampled_from("+-"), inner)
        | inner.map("({})".format)
        | inner.map("-{}".format)
    ),
    max_leaves=4,
)
SIGNS = st.sampled_from(["==", "!=", "<", "<=", ">", ">="])
TRUTHS = st.recursive(
    st.sampled_from(["дверь", "rain", "True"])
    | st.builds("{} {} {}".format, NUMBERS, SIGNS, NUMBERS)
    | st.builds("{} {} {} {} {}".format, NUMBERS, SIGNS, NUMBERS, SIGNS, NUMBERS),
    lambda inner: (
        st.builds("{} {} {}".format, inner, st.sampled_from(["and", "or"]), inner)
        | inner.map("({})".format)
        | inner.map("not {}".format)
    ),
    max_leaves=5,
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(TRUTHS)
def test_a_condition_means_what_python_would_make_of_it(text):
    assert holds(text) == eval(text, {"a": 3, "b": -2, "дверь": True, "rain": False})


TOKENS = "a b pass weather rain clear has count purse player rope silver"
TOKENS += " and or not in ( ) [ ] , == < - 1 ² 2.5 ' a-b"


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.lists(st.sampled_from(TOKENS.split()) | st.text(max_size=2), max_size=8))
def test_whatever_is_accepted_can_be_evaluated(tokens):
    try:
        outcome = holds(" ".join(tokens))
    except WorldError as error:
        assert error.problems
    else:
        assert isinstance(outcome, bool)
