import pytest
from hypothesis import given
from hypothesis import strategies as st

from stonelaw.authoring import parse_world
from stonelaw.core import commands as c
from stonelaw.core import ledger
from stonelaw.core.menu import menu
from stonelaw.core.outcomes import Refused
from stonelaw.core.syntax import HOST_USAGE, PLAYER_USAGE, parse, spell
from tests.harbour import Table, harbour


def read(table, line, **options):
    return parse(table.world, table.state, "player", line, **options)


@pytest.mark.parametrize(
    "line",
    ["/buy lantern 2", " /BUY  Lantern ２ ", "／buy 2 lamp", "/buy lanterne 2", "/buy lamp, lantern @Tam"],
)
def test_ordinary_variation_reads_alike(line):
    table = Table()
    assert spell(table.world, table.state, read(table, line)) == "/buy lantern 2"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/dance", "unknown_command"),
        ("/", "unknown_command"),
        ("/buy", "bad_usage"),
        ("/buy rope,", "bad_usage"),
        ("/buy rope 0", "bad_value"),
        ("/buy rope -1", "bad_value"),
        ("/buy rope 1.5", "bad_value"),
        ("/buy rope " + "9" * 5_000, "bad_value"),
        ("/buy rope 9999, rope", "bad_value"),
        ("/fact night my own words", "bad_value"),
        ("/fact tide middling", "bad_value"),
        ("/buy unicorn", "unknown_name"),
        ("/do greet", "not_offered"),
    ],
)
def test_a_faulty_command_is_refused(line, reason):
    assert read(Table(), line, host=True).code == reason


@pytest.mark.parametrize("verb", HOST_USAGE)
def test_a_player_has_none_of_the_hosts_commands(verb):
    assert read(Table(), f"/{verb} gale") == Refused("unknown_command")


def test_a_name_that_fits_two_is_never_guessed():
    table = Table().does("/go inn")
    which = Refused("ambiguous", {"options": ("ida", "ned")})
    assert read(table, "/talk Marsh") == read(table, "/buy rope") == read(table, "/talk") == which
    assert read(table, "/buy rope", partner="ned").to == "ned"
    assert spell(table.world, table.state, read(table, "/buy rope @ida", partner="ned")) == "/buy rope @ida"


@pytest.mark.parametrize("place", ["quay", "loft", "inn", "gate"])
def test_every_command_reads_back_as_it_is_spelt(place):
    table = Table()
    table.play(f"/go {place}")
    hosts = [
        c.Report("player", "gale"),
        c.SetFact("player", "night", True),
        c.SetFact("player", "tide", "high"),
        c.SetFact("player", "level", 3),
        c.Grant("player", "salvage", "coins", -2),
        c.Tick("player"),
        c.Join("player", "inn"),
    ]
    for command in (*menu(table.world, table.state, "player"), *hosts):
        assert read(table, spell(table.world, table.state, command), host=True) == command


ODD_IDS = """
stonelaw: 1
items: {Key: , 鍵: , ＡＢ: , ｶｷﾞ: , key_2: , 1e5: , Straße: , pick: {aliases: key}}
flags: [Open]
counters: [Trust]
places: {Hall: {holds: [鍵, ＡＢ, pick], exits: [庭], actions: {greet: }}, 庭: }
characters:
  Bob:
    at: Hall
    sells: {ｶｷﾞ: 1, key_2: 1, 1e5: 1, Straße: 1}
    actions: {Greet: , 挨拶: , "7": }
    persuasion: {trust: Trust, claims: {3rd: , Kin: {check: Open}}}
  太郎:
    at: Hall
    sells: {key_2: 1}
    actions: {greet: , 挨拶: }
    persuasion: {trust: Trust, claims: {kin: {check: Open}}}
  Ann: {at: 庭, actions: {GREET: }}
"""


def test_ids_in_any_case_or_script_read_back_and_so_do_commands_that_will_be_refused():
    table = Table(parse_world(ODD_IDS))
    refused = [
        c.Take("player", "Key"),
        c.Buy("player", "太郎", (("Straße", 2),)),
        c.Do("player", "太郎", "7"),
        c.Do("player", "Ann", "GREET"),
        c.Claim("player", "Hall", "3rd"),
    ]
    for command in (*menu(table.world, table.state, "player"), *refused):
        assert read(table, spell(table.world, table.state, command), host=True) == command


@pytest.mark.parametrize(
    "line", ["/claim voucher @quay", "/buy rope @ida", "/buy " + "lantern 999999999999999, " * 12 + "rope"]
)
def test_a_command_that_makes_no_sense_is_a_refused_turn(play, line):
    assert play().say(line, trusted=True).reason in ("not_here", "bad_value")


def test_a_price_beyond_any_purse_is_a_refused_turn(play):
    dear = harbour(("lantern: 2 silver", f"lantern: {10**15}"), ("lantern: 3,", "lantern: 50,"))
    assert play(dear).say("/buy lantern 50").reason == "bad_value"


WORDS = "rope lantern pearl knife twine tam ida marsh loft inn quay gate search cove mend_net voucher salvage"
WORDS += " coins night tide high gale 0 1 2 -1 999999999999999 , @ @tam @loft true"


@given(
    st.lists(
        st.tuples(
            st.sampled_from([*PLAYER_USAGE, *HOST_USAGE]),
            st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=4), max_size=3),
        ),
        max_size=60,
    )
)
def test_no_line_raises_or_unbalances_the_ledger(lines):
    table = Table()
    for verb, words in lines:
        table.play(" ".join((f"/{verb}", *words)))
    assert ledger.unsourced(table.state) == {}
    assert all(count >= 0 for cell, count in table.state.cells.items() if cell[0] == "holds")
