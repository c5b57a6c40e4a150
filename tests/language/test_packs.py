import warnings

import pytest

from stonelaw.core.errors import UsageError
from stonelaw.language import packs
from stonelaw.language.packs import NEUTRAL, UnknownLanguageWarning, languages, resolve, section


def test_four_languages_ship():
    assert set(languages()) >= {"en", "fr", "ru", "ja"}


@pytest.mark.parametrize("code", ["en", "EN", "en-GB", "en_US.UTF-8", " en "])
def test_a_region_or_capitals_name_the_same_language(code):
    assert section(code, "words") is section("en", "words")


def test_a_language_without_data_gets_the_neutral_pack_and_one_warning():
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        packs = [resolve("qaa"), resolve("QAA"), resolve("qaa-Latn")]

    assert packs == [NEUTRAL] * 3
    assert [warning.category for warning in caught] == [UnknownLanguageWarning]
    assert "'qaa'" in str(caught[0].message)


@pytest.mark.parametrize("code", ["", "../en", "english please", "e"])
def test_what_is_no_language_code_is_refused(code):
    with pytest.raises(UsageError, match="not a language code"):
        resolve(code)


def test_english_fills_in_the_phrases_that_a_language_lacks(monkeypatch):
    data = {
        "en": {"yes": "Yes", "no": "No", "says": {"hi": "Hi", "bye": "Bye"}},
        "fr": {"yes": "Oui", "says": {"hi": "Salut"}},
    }
    monkeypatch.setattr(packs, "section", lambda lang, name: data.get(lang, {}))
    assert packs.phrases("fr", "made_up") == {"yes": "Oui", "no": "No", "says": {"hi": "Salut"}}
    assert packs.phrases("fr", "made_up", "says") == {"hi": "Salut", "bye": "Bye"}
    assert packs.phrases("ja", "made_up", "says") == data["en"]["says"]
