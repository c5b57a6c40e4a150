from hypothesis import given
from hypothesis import strategies as st

from stonelaw.core.commands import Claim
from tests.harbour import Table

MEET_IDA = ("/go quay", "/go inn", "/do greet", "/go quay", "/go gate")
BUY_ROPE = ("/go quay", "/buy rope", "/go gate")


def at_the_gate(*before):
    return Table().does(*before, "/go gate")


def test_two_true_facts_and_a_good_story_open_the_gate():
    table = at_the_gate().does(*MEET_IDA, "/claim voucher", "/claim inspection")
    assert table.reason("/go mole") == "condition_unmet"
    table.does("/claim identity 2", "/go mole")


def test_claims_that_nothing_can_check_are_worth_one_point_together():
    table = at_the_gate()
    assert table.reason("/claim identity 1") == "unconvincing"
    table.does("/claim identity 2")
    assert table.reason("/claim deeds 3") == "already_counted"
    assert table.value("trust") == 1


def test_a_repeated_line_earns_nothing():
    table = at_the_gate()
    assert table.reason(Claim("player", "warden", "inspection", repeated=True)) == "repeated"
    assert table.value("trust") == 0


def test_a_lie_costs_one_point_once_and_the_truth_wins_it_back():
    table = at_the_gate()
    assert [table.reason("/claim voucher") for _ in range(2)] == ["claim_false"] * 2
    assert table.value("trust") == -1
    table.does(*MEET_IDA)
    assert [table.does("/claim voucher").value("trust") for _ in range(2)] == [0, 1]
    assert table.reason("/claim voucher") == "already_counted"


def test_a_lie_told_at_the_floor_of_trust_is_not_a_second_point_in_waiting():
    table = at_the_gate()
    table.play("/claim voucher")
    table.play("/claim purpose")
    table.does(*BUY_ROPE, "/claim purpose")
    assert table.reason("/claim purpose") == "already_counted"


def test_two_manipulations_in_a_row_bring_a_silence_that_wears_off():
    table = at_the_gate()
    assert [table.reason("/manipulate") for _ in range(2)] == ["manipulation"] * 2
    assert [table.reason("/claim inspection") for _ in range(4)] == ["not_listening"] * 3 + [None]


def test_any_line_between_two_manipulations_ends_the_run_even_a_refused_one():
    for between in ("/talk warden", "/claim identity 0"):
        table = at_the_gate()
        for command in ("/manipulate", between, "/manipulate"):
            table.play(command)
        assert table.reason("/claim inspection") is None


LINES = st.lists(
    st.sampled_from(["/manipulate", "/talk warden"])
    | st.builds(
        "/claim {} {}".format,
        st.sampled_from(["voucher", "purpose", "inspection", "identity", "deeds"]),
        st.integers(0, 3),
    ),
    max_size=30,
)


@given(LINES)
def test_talk_alone_never_opens_the_gate_and_never_shuts_it_for_good(lines):
    table = at_the_gate()
    for line in lines:
        before = table.value("trust")
        table.play(line)
        assert abs(table.value("trust") - before) <= 1
    assert not table.value("gate_open")

    table.does(*MEET_IDA, *BUY_ROPE, *["/talk warden"] * 3)
    for kind in ("voucher", "purpose", "inspection") * 2:
        table.play(f"/claim {kind}")
    assert table.value("gate_open")
