"""K26: the table's display, when both sides have players."""

import random

from tests.contract.random_play import answer_at_random
from tests.contract.test_secrecy import SEED, check_secrets
from tests.rules.track.helpers import chaser, drawn, face_up, hazard, hero, track, wait_for


def test_it_shows_what_both_sides_have_crossed_and_no_more_than_both_know():
    brute = chaser(player="Bo", ignores_hazards=True)
    table = track(hero(square=2), brute, squares=[hazard(3, dc=10)]).say("run", "bonus", "15")
    assert 3 not in face_up(table, "table")
    wait_for(table, "Brute").say("run")
    assert (table["Kit"].at, table["Brute"].at) == (4, 3)
    assert face_up(table, "table") == sorted({*face_up(table, "Kit")} & {*face_up(table, "Bo")})
    assert face_up(table, "table")[-2:] == [2, 3]
    assert [drawn(table, 3, seat)["note"] for seat in ("Kit", "Bo", "table")] == ["DC 10", "", ""]


def test_it_does_not_tell_one_side_what_the_other_has_scouted():
    table = track(hero(), chaser(player="Bo"))
    table.chase.edit("square", "20", heroes_know="everything", chasers_know="everything")
    assert [20 in face_up(table, seat) for seat in ("Kit", "Bo", "table")] == [True, True, False]


def test_changing_what_either_side_does_not_know_changes_nothing_on_it():
    rng, squares = random.Random(1), [hazard(at, dc=12) for at in range(2, 12)]
    chase = track(hero(square=4), chaser(player="Bo"), squares=squares).chase
    chase._game.seed = str(SEED)
    for _ in range(30):
        if not chase.outcome:
            answer_at_random(chase, rng)
            check_secrets(chase, ["table"], rng)
