import subprocess
import sys

import pytest

from stonelaw.language.lexicon import Lexicon
from stonelaw.language.words import stem, tokens


def found(names, lang, text):
    lexicon = Lexicon({name: [name] for name in names}, lang)
    return [(mention.key, text[mention.start : mention.end]) for mention in lexicon.find(text)]


@pytest.mark.parametrize(
    ("lang", "name", "text", "quoted"),
    [
        ("en", "obsidian key", "Two Obsidian  KEYS, please", "Obsidian  KEYS"),
        ("en", "Mira", "It is Mira’s.", "Mira"),
        ("en", "knife", "her knives", "knives"),
        ("en", "St. Odo", "by St. Odo!", "St. Odo"),
        ("fr", "clé d'obsidienne", "les cles d’obsidienne", "cles d’obsidienne"),
        ("fr", "épée", "Prends l'ÉPÉE", "ÉPÉE"),
        ("ru", "обсидиановый ключ", "нет обсидианового ключа", "обсидианового ключа"),
        ("ru", "Альдрик", "скажи Альдрику", "Альдрику"),
        ("ru", "Мира", "иду к Мире", "Мире"),
        ("ja", "黒曜石の鍵", "その黒曜石の鍵をください", "黒曜石の鍵"),
        ("ja", "ミオ", "ﾐｵが保証する", "ﾐｵ"),
        ("ja", "買う", "地図を買います", "買い"),
        ("ja", "Mio", "Mioが来た", "Mio"),
    ],
)
def test_a_name_is_found_in_any_form(lang, name, text, quoted):
    assert found([name], lang, text) == [(name, quoted)]


@pytest.mark.parametrize(
    ("lang", "name", "text"),
    [
        ("en", "key", "a monkey on a keystone"),
        ("en", "brass key", "It is brass. Key or no key."),
        ("ru", "Мира", "весь мир"),
        ("ja", "ミオ", "ロミオが来た"),
        ("en", "", "anything"),
    ],
)
def test_other_words_are_not_taken_for_it(lang, name, text):
    assert found([name], lang, text) == []


def test_the_longest_name_wins():
    assert found(["key", "brass key"], "en", "a brass key, a key") == [
        ("brass key", "brass key"),
        ("key", "key"),
    ]
    assert found(["鍵", "黒曜石の鍵"], "ja", "黒曜石の鍵") == [("黒曜石の鍵", "黒曜石の鍵")]


def test_a_shared_name_gives_every_key_once():
    lexicon = Lexicon({1: ["guard", "guards"], 2: ["Guard"], 3: ["cook"]}, "en")

    assert [mention.key for mention in lexicon.find("the guard")] == [1, 2]


@pytest.mark.parametrize(
    ("lang", "forms"),
    [("en", "buy buys buying bought"), ("fr", "acheter achete achetez"), ("ru", "ключ ключом ключей")],
)
def test_the_forms_of_a_word_share_a_stem(lang, forms):
    assert len({stem(form, lang) for form in forms.split()}) == 1


def test_tokens_keep_their_place_in_the_original():
    text = "Ｔｗｏ  keys…"

    assert [(token.stem, text[token.start : token.end]) for token in tokens(text, "en")] == [
        ("two", "Ｔｗｏ"),
        ("key", "keys"),
    ]


def test_only_russian_names_load_the_russian_dictionary():
    program = (
        "import sys; from stonelaw.language import lexicon, screen;"
        "lexicon.Lexicon({1: ['key']}, 'en').find('ключ'); "
        "screen.screen('Мира даёт мне ключ', 'ru', ['Мира']);"
        "sys.exit('pymorphy3' in sys.modules)"
    )

    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
