from tests.rules.points.helpers import Run, course, hero, npc


def test_p16_a_catch_as_the_pursuers_advance():
    run = Run([hero(), npc()], lead=1).roll("Ada", "15")
    assert run.proposal() == "Watch catches Ada."
    assert run.say("confirm").chase.outcome == "caught"


def test_p16_a_catch_as_their_half_begins_and_not_before():
    assert Run([hero(), npc()], lead=0, pace=0.5).roll("Ada", "15").proposal() == "Watch catches Ada."
    assert Run([hero(), npc()], course(points=1), lead=0, pace=0.5).roll("Ada", "15").proposal() is None


def test_p16_a_party_catches_in_mid_round():
    run = Run([hero(side="pursuer"), hero("Bo", "pursuer"), npc("Thief", "quarry")], course(points=1), lead=0)
    assert run.roll("Bo", "15").proposal() == "Ada and Bo catch Thief."


def test_p17_the_last_obstacle_is_an_escape_at_once():
    run = Run(obstacles=course(4, points=1)).roll("Bo", "15")
    assert run.proposal() == "Ada and Bo get away."
    assert run.say("play_on").proposal() == "Ada and Bo get away."
    assert run.say("confirm").chase.outcome == "escaped"


def test_p18_a_lead_counts_at_the_end_of_the_round():
    run = Run(obstacles=course(9, points=1), lead=2, escape_lead=3).roll("Ada", "15").roll("Bo", "10")
    assert run.proposal() is None
    assert run.roll("Ada", "15").roll("Bo", "15").proposal() == "Ada and Bo get away, three obstacles ahead."


def test_p19_against_the_clock_with_no_pursuer():
    run = Run([hero()], deadline=2).roll("Ada", "15")
    assert run.proposal() is None
    assert run.roll("Ada", "15").say("confirm").chase.outcome == "caught"
    assert run["Ada"].fate == "ran out of time"


def test_p20_a_race_is_won_at_the_finish_and_hides_what_the_leader_meets():
    run = Run([hero(), npc()], course(3), lead=0, race=True).roll("Ada", "10").roll("Ada", "10")
    assert (run.proposal(), run.stand("pursuer")) == (None, (3, 0))
    assert "Wall 2" in run.log()
    assert "Wall 2" not in run.log("Ada's player")
    assert run.roll("Ada", "10").proposal() == "Watch wins the race."
    assert run.say("confirm").chase.outcome == "caught"
