"""Z31 to Z34."""

import pytest

from tests.rules.zones.helpers import dealt, hand, pursuer, quarry, statuses, zones


def stand_still(*movers, **options):
    """One round in which nobody moves or acts."""
    table = zones(*movers, **options)
    dealt(table, *((0, f"{9 - index}H") for index in range(len(table.state.runners))))
    while "hold" in table.chase.questions()[0].choices:
        table.say("hold")
    return table


def test_z31_a_catch_is_proposed_and_the_summary_says_who_and_how():
    table = stand_still(quarry(player="Ana", bennies=0, fatigue=1), start="close")
    assert (table.chase.outcome, table.question.seat) == (None, "gm")
    assert table.say("confirm").chase.view()["summary"] == [
        "A chase: Caught, in round 1.",
        "Gull: caught by Frigate at Close range; Fatigue 1, no Bennies left.",
        "Frigate: in a fight with Gull; unharmed.",
    ]


def test_z31_the_gm_may_play_on():
    table = stand_still(start="close").say("play_on")
    assert (table.chase.round, set(statuses(table).values())) == (2, {"running"})


def test_z31_contact_in_mid_round_catches_only_by_option():
    def reached(contact):
        return dealt(zones(catch_on_contact=contact), (1, "2H"), (2, "KH")).say("2")

    assert reached(False).say("hold", "1").chase.round == 2
    assert reached(True).say("confirm").chase.outcome == "caught"


def test_z31_catches_come_before_escapes():
    table = stand_still(quarry(starts_at=2), quarry("Tern", starts_at=5), pursuer(starts_at=2), pursuer("Cutter"))
    assert (table.say("confirm").chase.outcome, statuses(table)["Tern"]) == ("split", "escaped")


def test_z32_escape_must_be_from_every_enemy_and_a_pursuer_left_behind_drops_out():
    table = stand_still(quarry(starts_at=5), pursuer(), pursuer("Cutter", starts_at=1)).say("confirm")
    assert statuses(table) == {"Gull": "running", "Frigate": "out", "Cutter": "running"}


def test_z32_z33_when_the_last_pursuer_gives_up_the_quarry_escapes():
    chase = dealt(zones(), (0, "2H"), (1, "KH")).say("give_up").chase
    assert chase.view()["next"]["label"] == "End the chase: Escaped"
    chase.answer(chase.questions()[0].id, "go")
    assert chase.outcome == "escaped"


@pytest.mark.parametrize(
    ("gull", "outcome"),
    [({}, None), ({"player": "Ana"}, "escaped"), ({"crew": [hand("Pike", player="Bo")]}, "escaped")],
)
def test_z33_the_chase_ends_with_the_players_movers(gull, outcome):
    table = zones(quarry(starts_at=5, **gull), quarry("Tern"))
    table.say(*["act"] * ("crew" in gull))
    assert dealt(table, (0, "9H"), (0, "8H"), (0, "7H")).say("confirm").chase.outcome == outcome


def test_z34_quarries_still_free_after_the_limit_escape():
    table = dealt(stand_still(round_limit=2), (0, "KH"), (0, "QH"))
    assert (table.say("confirm").chase.outcome, table.chase.round) == ("escaped", 2)
    assert stand_still(round_limit=1, start="close").say("confirm").chase.outcome == "caught"


def test_undo_goes_back_past_the_ending():
    table = stand_still(start="close").say("confirm")
    table.chase.undo()
    assert (table.chase.outcome, table.question.choices) == (None, ("confirm", "play_on"))


@pytest.mark.parametrize(
    ("movers", "options", "proposal", "fates"),
    [
        (
            [quarry(starts_at=5)],
            {},
            "Gull escapes.",
            ["escaped, at Escape range from Frigate", "left behind at Escape range"],
        ),
        ([quarry()], {"round_limit": 1}, "Time is up: Gull escapes.", ["escaped when time ran out", ""]),
        (
            [quarry(starts_at=0), quarry("Tern")],
            {},
            "Gull is caught by Frigate at Close range. Tern escapes.",
            ["caught by Frigate at Close range", "escaped, with no pursuer left", "in a fight with Gull"],
        ),
        (
            [quarry(starts_at=0), pursuer(), pursuer("Cutter", starts_at=-2)],
            {},
            "Gull is caught by Frigate at Close range.",
            ["caught by Frigate at Close range", "in a fight with Gull", ""],
        ),
        (
            [pursuer(), pursuer("Cutter", starts_at=-3)],
            {},
            "Cutter is left behind, and drops out.",
            ["", "", "left behind at Escape range"],
        ),
    ],
)
def test_z31_to_z34_the_proposal_and_the_summary_say_how_each_one_leaves(movers, options, proposal, fates):
    table = stand_still(*movers, **options)
    assert table.prompt()["detail"] == proposal
    assert [mover.fate for mover in table.say("confirm").state.runners] == fates


def test_z31_contact_catches_only_where_the_move_ended():
    table = zones(quarry(starts_at=0), quarry("Tern"), pursuer(), pursuer("Cutter"), catch_on_contact=True)
    dealt(table, (0, "2H"), (0, "3H"), (0, "4H"), (2, "KH")).say("2", "confirm")
    assert statuses(table) == {"Gull": "running", "Tern": "caught", "Frigate": "running", "Cutter": "out"}


def test_z32_a_pursuer_that_gives_up_is_out_and_the_others_go_on():
    table = dealt(zones(pursuer(), pursuer("Cutter")), (1, "2H"), (1, "KH"), (0, "3H")).say("give_up")
    assert (table["Frigate"].status, table["Frigate"].fate) == ("out", "gave up the chase")
    assert table.question.choices == ("-1", "0", "1")


def test_z33_the_chase_goes_on_while_a_players_mover_runs():
    table = stand_still(quarry(player="Ana"), quarry("Tern", player="Bo", starts_at=5)).say("confirm")
    assert (table.chase.outcome, table["Tern"].status) == (None, "escaped")


def test_z31_a_move_that_stops_short_is_no_contact():
    table = dealt(zones(catch_on_contact=True), (1, "2H"), (1, "KH"))
    assert table.say("1").question.text == "Gull has one step"
