"""K26: the table's display, when both sides have players."""

from tests.rules.track.helpers import chaser, face_up, hazard, hero, item, track, wait_for


def test_it_shows_what_both_sides_have_crossed_and_no_more_than_both_know():
    brute = chaser(player="Bo", ignores_hazards=True)
    table = track(hero(square=2), brute, squares=[hazard(3, dc=10)]).say("run", "bonus", "15")
    assert 3 not in face_up(table, "table")
    wait_for(table, "Brute").say("run")
    assert (table["Kit"].at, table["Brute"].at) == (4, 3)
    assert face_up(table, "table") == sorted({*face_up(table, "Kit")} & {*face_up(table, "Bo")})
    assert face_up(table, "table")[-2:] == [2, 3]
    assert [item(table, "square 3", seat)["note"] for seat in ("Kit", "Bo", "table")] == ["DC 10", "DC ?", "DC ?"]


def test_it_does_not_tell_one_side_what_the_other_has_scouted():
    table = track(hero(), chaser(player="Bo"))
    table.chase.edit("square", "20", heroes_know="everything", chasers_know="everything")
    assert [20 in face_up(table, seat) for seat in ("Kit", "Bo", "table")] == [True, True, False]
