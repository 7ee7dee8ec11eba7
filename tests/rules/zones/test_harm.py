"""Z35 to Z38."""

import pytest

from pychase import Chase, PychaseError, forecast
from tests.rules.zones.helpers import chase_roll, dealt, hand, pursuer, quarry, statuses, zones
from tests.tabletop import refused


def shot(total, damage="2d6+1", target=None, **options):
    """The Gull has fired from Short range, and the Frigate has a step to spend."""
    table = zones(quarry(shooting="d8", damage=damage), pursuer(**(target or {})), start="short", **options)
    return dealt(table, (0, "KH"), (1, "2H")).say("shoot r2", f"={total}")


def tags(table, name):
    return [tag["text"] for tag in table.token(name, "table")["tags"] if "step" not in tag["text"]]


@pytest.mark.parametrize(
    ("travel", "faces", "shown"),
    [
        ("riding", "2 2", []),
        ("riding", "2 3", ["Shaken"]),
        ("riding", "4 4", ["Shaken"]),
        ("riding", "4 5", ["1 Wound", "Shaken"]),
        ("foot", "6 3 4", ["2 Wounds", "Shaken"]),
        ("vehicle", "4 4", []),
        ("vehicle", "4 5", ["1 Wound"]),
    ],
)
def test_z35_damage_that_reaches_toughness_shakes_and_each_4_beyond_wounds(travel, faces, shown):
    assert tags(shot(4, target={"toughness": 6, "travel": travel}).say(faces), "Frigate") == shown


def test_z35_a_raise_adds_a_d6():
    table = shot(8, target={"toughness": 6}).say("2 2 5")
    assert "Gull, damage: d6 2, d6 2, raise d6 5, +1 damage = 10: Frigate takes one Wound" in table.log()


@pytest.mark.parametrize(("damage", "target"), [(None, {"toughness": 6}), ("2d6", {})])
@pytest.mark.parametrize(("total", "suggested"), [(7, "none"), (8, "1")])
def test_z35_with_a_number_missing_the_gm_rules(damage, target, total, suggested):
    table = shot(total, damage, target)
    assert (table.question.choices, table.question.suggested) == (("none", "1", "2", "3", "out"), suggested)
    assert table.say(2)["Frigate"].wounds == 2


def test_z35_autoplay_says_what_it_assumes():
    chase = shot(8, None).chase
    chase.autoplay()
    assert "a hit with a raise counts as one Wound" in "".join(chase.story())


@pytest.mark.parametrize(("toughness", "says"), [(None, True), (9, False)])
def test_z35_a_forecast_says_what_it_assumes(toughness, says):
    chase = zones(quarry(shooting="d8", damage="2d6"), pursuer(toughness=toughness)).chase
    assert any("counts as one Wound" in warning for warning in forecast(chase, 20).warnings) == says


def test_z35_a_collision_is_rolled_or_else_ruled_on():
    def collided(**options):
        return dealt(zones(quarry(toughness=6), **options), (1, "QC"), (0, "2H")).say("=3")

    assert collided(collision_damage="2d6").say("5 5")["Gull"].wounds == 1
    assert (collided().question.suggested, collided().say(3)["Gull"].wounds) == ("none", 3)


def test_z35_without_harm_a_hit_is_only_counted():
    table = shot(12, target={"toughness": 1}, harm=False)
    assert (tags(table, "Frigate"), table.question.text) == (["1 hit"], "Frigate has one step")


def test_z35_a_bad_entry_changes_nothing():
    table = shot(4, None)
    for answer in ("shaken", "7", "-1"):
        with refused(table.chase, "none"):
            table.say(answer)
    for key, value, message in (("damage", "2d7", "is not damage"), ("wounds", 5, "4"), ("toughness", 0, "1")):
        with refused(table.chase, f"{key}.*{message}"):
            table.chase.edit("change", "Frigate", **{key: value})


@pytest.mark.parametrize(("typed", "read"), [("2D6 + 1", "2d6+1"), ("1W8+1w6", "d8+d6"), ("\uff12d\uff16−1", "2d6-1")])
def test_z35_damage_is_read_as_sheets_print_it(typed, read):
    assert zones(quarry(damage=typed))["Gull"].damage == read


def test_z35_an_npcs_numbers_are_the_gms():
    views = [shot(4, target={"toughness": number}).say("1 1").chase.view("table") for number in (6, 9)]
    assert (views[0]["scene"], views[0]["events"]) == (views[1]["scene"], views[1]["events"])


@pytest.mark.parametrize(
    ("keys", "total"),
    [
        ({"wounds": 2}, 5),
        ({"wounds": 4, "travel": "foot"}, 4),
        ({"wounds": 2, "ignored_wounds": 1, "travel": "foot"}, 6),
        ({"wounds": 1, "pilot_wounds": 2}, 4),
    ],
)
def test_z36_each_wound_is_one_off_the_roll(keys, total):
    assert chase_roll("7 2", **keys)[0] == total


@pytest.mark.parametrize(("travel", "result"), [("vehicle", "hits"), ("riding", "misses")])
def test_z36_a_vehicles_wounds_spare_its_shots(travel, result):
    table = dealt(zones(quarry(shooting="d8", wounds=1, travel=travel), start="short"), (0, "KH"), (1, "2H"))
    assert f"{result} Frigate" in table.say("shoot r2", "4 2").log()


@pytest.mark.parametrize(
    ("target", "lasts"),
    [({"travel": "foot", "wild_card": False}, 0), ({"travel": "foot"}, 3), ({"wild_card": False}, 3)],
)
def test_z36_an_extra_is_out_at_its_first_wound_and_others_at_their_fourth(target, lasts):
    assert shot(4, None, target).say(lasts or "shaken").question.text == "Frigate has one step"
    table = shot(4, None, target | {"wounds": lasts}).say(1, "confirm")
    assert statuses(table) == {"Gull": "escaped", "Frigate": "out"}
    assert f"by Gull; {lasts + 1} Wound" in table.chase.view()["summary"][2]


def test_z36_shaken_costs_the_next_action_but_not_the_move():
    table = shot(4, None, {"travel": "foot", "shooting": "d8"}).say("shaken", -1)
    assert (table.chase.round, table["Frigate"].position, table["Frigate"].shaken) == (2, -1, False)


def test_z36_a_benny_clears_shaken():
    table = shot(4, None, {"travel": "foot", "shooting": "d8"}).say("shaken")
    table.chase.edit("change", "Frigate", bennies=1)
    assert (table.say(0, "spend").question.text, table["Frigate"].bennies) == ("Frigate may act", 0)


@pytest.mark.parametrize(
    ("cards", "options", "gained"),
    [
        (("joker", "2H"), {"edition": "swade"}, 1),
        (("2H", "joker"), {"edition": "swade"}, 0),
        (("joker", "2H"), {"edition": "swade", "joker_bennies": False}, 0),
        (("joker", "2H"), {}, 0),
    ],
)
def test_z37_a_players_joker_gives_every_player_a_benny(cards, options, gained):
    table = zones(quarry(player="Ana", crew=[hand("Pike", player="Bo"), hand("Cook")]), **options)
    table.say("act", "act", "=0", "=0", *cards)
    assert [who.bennies for who in table.state.actors()] == [gained, gained, 0, 0]


def test_z38_a_wild_die_may_be_larger():
    assert chase_roll("2 9", wild_die="d10")[0] == 9


@pytest.mark.parametrize(("cards", "kept"), [("KH 5D", "5D"), ("3H joker", "JOKER1")])
def test_z38_hesitant_keeps_the_lower_card_or_a_joker(cards, kept):
    table = zones(quarry(edges=["hesitant"])).say("=0", "=4", cards, "9H")
    assert table.token("Gull")["card"] == kept


def test_z38_elan_adds_2_to_a_roll_that_a_benny_bought():
    assert chase_roll("3 2|spend|3 2", bennies=1, edges=["elan"])[0] == 5


def test_a_new_chase_takes_500_aboard_and_a_save_any_number(monkeypatch):
    def fleet(ships):
        return zones(*(quarry(crew=[hand("Hand")] * 49) for _ in range(ships - 1)), pursuer(crew=[hand("Tar")] * 49))

    chase = fleet(10).chase
    with pytest.raises(PychaseError, match="550 runners and crew; the limit is 500"):
        fleet(11)
    with refused(chase, "the limit is 500"):
        chase.edit("add", name="One more", side="pursuer")
    monkeypatch.setattr("pychase.rules.zones.play.start.MOST_ABOARD", 100)
    assert Chase.loads(chase.dumps()).view() == chase.view()
