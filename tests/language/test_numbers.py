import random
from fractions import Fraction

import pytest

from stonelaw.language.numbers import find_numbers


@pytest.mark.parametrize(
    ("lang", "text", "value"),
    [
        ("en", "1,000", 1000),
        ("en", "１２", 12),
        ("en", "0.29", Fraction(29, 100)),
        ("en", "Twenty-five", 25),
        ("en", "two thousand three hundred and five", 2305),
        ("en", "fifteen hundred", 1500),
        ("en", "2 thousand", 2000),
        ("en", "two dozen", 24),
        ("fr", "1\u202f000", 1000),
        ("fr", "1,5", Fraction(3, 2)),
        ("fr", "quatre-vingt-dix-neuf", 99),
        ("fr", "soixante et onze", 71),
        ("fr", "deux cent vingt et un", 221),
        ("ru", "две тысячи триста сорок пять", 2345),
        ("ru", "пятидесяти", 50),
        ("ru", "трёх", 3),
        ("ja", "三万五千", 35000),
        ("ja", "3万5000", 35000),
        ("ja", "１，０００", 1000),
        ("ja", "二〇二五", 2025),
    ],
)
def test_a_number_is_read_whole_with_its_span(lang, text, value):
    line = f"… {text}!"

    assert [(number.value, line[number.start : number.end]) for number in find_numbers(line, lang)] == [
        (value, text)
    ]


@pytest.mark.parametrize(
    ("lang", "text", "values"),
    [
        ("en", "two three", [2, 3]),
        ("en", "five and ten", [5, 10]),
        ("en", "1, 2, 300", [1, 2, 300]),
        ("en", "50gp", [50]),
        ("en", "no one is often alone", []),
        ("ja", "一緒に金貨十枚で十分だ", [10]),
    ],
)
def test_neighbours_and_idioms_are_kept_apart(lang, text, values):
    assert [number.value for number in find_numbers(text, lang)] == values


def test_an_article_that_is_also_a_number_is_weak():
    assert [number.weak for number in find_numbers("une clé, vingt et une pièces", "fr")] == [True, False]


def test_a_flood_of_digits_or_scales_is_no_error():
    assert find_numbers("9" * 10_000, "en")[0].value == int("9" * 30)
    assert max(number.value for number in find_numbers("hundred thousand million " * 500, "en")) < 10**40


def test_kanji_agree_with_an_independent_library():
    kanjize = pytest.importorskip("kanjize")
    dice = random.Random(4)
    for value in (dice.randrange(1, 10 ** dice.randrange(1, 12)) for _ in range(500)):
        assert [number.value for number in find_numbers(kanjize.number2kanji(value), "ja")] == [value]
