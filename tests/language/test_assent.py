import pytest

from stonelaw.language.assent import assent

YES = {
    "en": [
        "yes",
        "Yes, please!",
        " YES. ",
        "deal",
        "ok I'll take it",
        "ok ill take it",
        "I pay and take it",
        "👍",
    ],
    "fr": ["oui", "Oui, s’il vous plaît !", "d'accord, je le prends", "marché conclu", "yes"],
    "ru": ["да", "Да, беру.", "по рукам", "идет", "yes"],
    "ja": ["はい", "はい、買います。", "お願いします！", "ｙｅｓ"],
}
NO = {
    "en": ["no", "No, thanks.", "no deal", "never mind", "of course not", "I won't buy it"],
    "fr": ["non merci", "pas question", "bien sûr que non", "no"],
    "ru": ["нет", "не беру", "да нет", "Нет, спасибо"],
    "ja": ["いいえ", "いりません", "買いません", "no"],
}
NEITHER = {
    "en": [
        *(
            "",
            "...",
            "please",
            "yesterday",
            "yes but cheaper",
            "yes?",
            "no, yes",
            "yes, no",
            "yes 5",
            '"yes"',
        ),
        *("yes if you add a rope", "I'll take it for ten", "not yes", "he said yes", "oui", "yes " * 100),
    ],
    "fr": ["oui mais moins cher", "oui ?", "merci", "je prends la fuite"],
    "ru": ["да ладно", "да, но дешевле", "да?", "дай", "беру два"],
    "ja": ["はい？", "はい、でも安くして", "いいです", "はいはい", "買いますか", "はいる"],
}


def cases(answers, meaning):
    return [(lang, line, meaning) for lang, lines in answers.items() for line in lines]


@pytest.mark.parametrize(
    ("lang", "line", "meaning"), cases(YES, True) + cases(NO, False) + cases(NEITHER, None)
)
def test_only_a_whole_plain_answer_counts(lang, line, meaning):
    assert assent(line, lang) is meaning


@pytest.mark.parametrize("lang", YES)
def test_no_refusal_becomes_a_yes_by_standing_next_to_one(lang):
    mixed = [f"{a}, {b}" for yes in YES[lang] for no in NO[lang] for a, b in ((yes, no), (no, yes))]

    assert [line for line in mixed if assent(line, lang)] == []
