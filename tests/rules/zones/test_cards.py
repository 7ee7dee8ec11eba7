"""Z6 to Z8 and Z21 to Z24."""

from collections import Counter

import pytest

from pychase.engine.cards import SUITED
from tests.rules.zones.helpers import asked, dealt, gap, hand, pursuer, quarry, zones
from tests.tabletop import press_main_button


def turns(table):
    return [line.split(" holds")[0] for line in table.chase.story() if "holds its place" in line]


def test_z6_z26_aces_are_high_and_ties_go_by_suit():
    movers = [quarry("two"), quarry("clubs"), quarry("diamonds"), pursuer("hearts"), pursuer("spades"), pursuer("ace")]
    table = dealt(zones(*movers, complications=False), *((0, card) for card in ("2S", "KC", "KD", "KH", "KS", "AC")))
    assert turns(table) == ["ace", "spades", "hearts", "diamonds", "clubs", "two"]
    assert table.state.deck.shuffles == 0


def test_z6_cards_stay_out_until_a_round_in_which_a_joker_was_drawn_kept_or_not():
    table = zones(quarry(edges=["level_headed"])).say("=0", "=0", "9H 8H", "7H", "9H")
    assert table.state.deck.out == ["9H", "8H", "7H"]
    table.say("=0", "=4", "joker 3H", "4H", "3H", "4H")
    assert table.state.deck.shuffles == 0
    table.say("0")
    assert (table.state.deck.shuffles, table.state.deck.out) == (1, [])


def test_z6_a_deck_that_runs_out_is_shuffled_without_the_cards_in_hand():
    table = zones(complications=False)
    for first, second in zip(SUITED[::2], SUITED[1::2], strict=True):
        dealt(table, (0, first), (0, second))
    table.say("=4", "=0", "joker", "joker", "buy", "roll")
    assert "The deck has run out" in table.log()
    assert table.state.deck.out == ["JOKER1", "JOKER2", table["Gull"].hand[1]]


def test_z6_with_all_54_in_hand_a_fresh_deck_is_opened():
    crowd = [kind(f"M{n}", edges=["improved_level_headed"]) for n in range(10) for kind in (quarry, pursuer)]
    table = zones(*crowd, scenario={"dice": "software"})
    table.chase.answer(table.chase.questions()[0].id, "go")
    held = [card for mover in table.state.runners for card in mover.hand]
    assert (len(held), len(set(held[:54])), max(Counter(held).values())) == (60, 54, 2)
    table.chase.autoplay()
    assert table.chase.outcome


def test_a_typed_card_that_is_already_out_stands_with_a_warning():
    table = dealt(zones(), (1, "9H"), (0, "9h"))
    assert table["Frigate"].card == "9H"
    assert "9♥ is already out of the deck" in table.log()


@pytest.mark.parametrize(
    ("answers", "order"),
    [
        (["now"], ["Gull", "A", "B"]),
        (["after_next", "now"], ["A", "Gull", "B"]),
        (["after_next", "last"], ["A", "B", "Gull"]),
        (["last"], ["A", "B", "Gull"]),
    ],
)
def test_z7_a_joker_acts_at_any_point(answers, order):
    table = dealt(zones(pursuer("A"), pursuer("B")), (0, "joker"), (0, "KH"), (0, "5H"))
    assert turns(table.say(*answers)) == order


def test_z7_two_jokers_choose_in_the_order_drawn():
    table = zones().say("=4", "=0", "3H", "joker", "buy", "joker", "joker")
    assert table.question.text == "Frigate holds a Joker"
    assert turns(table.say("last")) == ["Gull", "Frigate"]


def test_z7_a_joker_adds_2_to_later_rolls_and_to_the_chase_roll_only_by_option():
    table = dealt(zones(quarry(shooting="d8")), ("3 2", "joker"), (0, "2H")).say("now", "shoot r2", "4 1")
    assert "d8 4, wild 1, -2 Medium range, +2 Joker = 4: hits Frigate" in table.log()
    assert gap(table) == 2
    assert dealt(zones(joker_boosts_chase_roll=True), ("3 2", "joker"), (0, "2H"))["Gull"].steps == 1
    assert dealt(zones(joker_boosts_chase_roll=True), ("5 2", "joker"), (0, "2H"))["Gull"].steps == 1


@pytest.mark.parametrize(
    ("edges", "count"), [([], "one"), (["level_headed"], "two"), (["improved_level_headed"], "three")]
)
def test_z8_z21_a_mover_draws_for_its_edges_even_after_a_failure(edges, count):
    assert zones(quarry(edges=edges)).say("=0", "=0").prompt()["detail"].startswith(f"Draw {count} card")


def test_z8_quick_looks_at_the_best_card_after_level_headed():
    table = zones(quarry(edges=["quick", "level_headed"])).say("=0", "=0", "3H 9H", "KH")
    assert table.question.choices == ("3H", "9H")


def test_z8_on_foot_quick_replaces_until_a_6():
    table = zones(quarry(edges=["quick"], travel="foot")).say("=4", "=0", "5S", "KH")
    table.say("redraw", "2H", "redraw", "3H", "redraw", "4H", "redraw", "6C")
    assert table.question.choices == ("6C", "buy")


def test_z22_quicks_replacements_count_toward_a_vessels_three():
    table = zones(quarry(edges=["quick", "level_headed"])).say("=0", "=0", "2H 4H", "KH", "redraw", "3H")
    assert table.question.choices == ("2H", "3H")


@pytest.mark.parametrize(("helps", "count"), [(["=3", "=3"], "two"), (["=4", "=3"], "three"), (["=4", "=4"], "three")])
def test_z22_only_a_helper_who_gives_1_lends_an_edge_and_three_is_the_most(helps, count):
    crew = [hand("Pike", edges=["level_headed"]), hand("Wren", edges=["level_headed"])]
    table = zones(quarry(edges=["level_headed"], crew=crew)).say("help", "help", *helps, "=0", "=0")
    assert table.prompt()["detail"].startswith(f"Draw {count} cards")


def test_z22_a_helper_lends_quick_and_sees_it_in_the_crew_panel():
    table = zones(quarry(crew=[hand("Wren", edges=["quick"], player="Cy")])).say("help", "=4", "=0", "=0", "2H", "KH")
    assert "redraw" in table.question.choices
    duty = table.chase.view("Cy")["panels"][-1]["rows"][0]["cells"][1]
    assert (duty["text"], duty["note"]) == ("+1 help", "lends Quick")


def test_z23_z24_steps_buy_cards_past_the_limit_and_any_one_may_be_kept():
    table = zones(quarry(edges=["improved_level_headed"])).say("=12", "=0", "2H 3H 4H", "KH", "buy", "5H", "buy", "AS")
    assert table.question.choices == ("2H", "3H", "4H", "5H", "AS", "buy")
    assert (table.say("3h")["Gull"].card, table["Gull"].steps) == ("3H", 1)


def test_z23_buying_with_the_only_step_leaves_no_move_and_no_second_purchase():
    table = zones().say("=4", "=0", "3C", "KH", "buy", "9H")
    assert table.question.choices == ("3C", "9H")
    assert (gap(table.say("9H")), table.chase.round) == (2, 2)


def test_the_departed_get_no_card():
    table = zones(quarry(), quarry("Tern"), scenario={"dice": "software"})
    table.chase.edit("change", "Tern", status="escaped")
    press_main_button(table.chase)
    assert "Gull draws" in table.log()
    assert "Tern draws" not in table.log()
    assert "Tern, chase roll" not in table.log()


def test_z6_one_joker_brings_one_shuffle():
    table = dealt(zones(), (0, "joker"), (0, "2H")).say("now")
    assert dealt(table, (0, "KH"), (0, "3H")).state.deck.shuffles == 1


def test_z6_a_card_that_is_replaced_or_not_kept_is_no_longer_in_hand():
    table = zones(quarry(edges=["quick", "level_headed"])).say("=4", "=0", "2H 4H", "KH", "redraw", "9H", "9H")
    assert sorted(table.state.deck.held) == ["9H", "KH"]


def test_z7_a_joker_may_choose_to_act_last_as_it_is_kept():
    table = zones(quarry(edges=["level_headed"])).say("=0", "=0", "9H joker", "2H")
    assert table.question.choices == ("9H", "JOKER1", "last")
    assert turns(table.say("last")) == ["Frigate", "Gull"]
    assert (
        zones(quarry(edges=["level_headed"])).say("=0", "=0", "9H joker", "2H", "joker").question.text
        == "Gull holds a Joker"
    )


def test_z7_a_joker_names_the_mover_that_it_would_wait_for():
    table = dealt(zones(pursuer("A"), pursuer("B")), (0, "joker"), (0, "5H"), (0, "KH"))
    assert [choice["label"] for choice in table.prompt()["choices"]] == ["Act now", "Wait for B", "Act last"]
    assert table.say("after_next").question.choices == ("now", "last")


def test_z7_a_joker_that_waits_for_a_mover_acts_before_the_very_next_card():
    table = dealt(zones(pursuer("A"), pursuer("B")), (0, "joker"), (1, "KS"), (0, "KH")).say("after_next")
    assert [row["cells"][1]["text"] for row in table.chase.view()["panels"][0]["rows"]] == ["A", "Gull", "B"]


@pytest.mark.parametrize(("total", "steps"), [(-2, 0), (1, 0), (2, 1), (5, 1), (6, 2)])
def test_z7_by_option_a_joker_adds_exactly_2_to_the_chase_roll(total, steps):
    table = dealt(zones(joker_boosts_chase_roll=True), (f"={total}", "joker"), (0, "2H"))
    assert table["Gull"].steps == steps


def test_z8_a_10_beside_a_5_is_not_replaced():
    table = zones(quarry(edges=["quick", "level_headed"], travel="foot")).say("=0", "=0", "10H 5H", "KH")
    assert "redraw" not in table.question.choices


@pytest.mark.parametrize("keys", [{}, {"travel": "riding", "crew": [hand("Pike")]}])
def test_z22_quick_alone_replaces_twice_for_a_vehicle_or_a_mount_with_a_passenger(keys):
    table = zones(quarry(edges=["quick"], **keys)).say(*["act"] * ("crew" in keys), "=4", "=0", "2H", "KH")
    assert table.say("redraw", "3H", "redraw", "4H").question.choices == ("4H", "buy")


def test_z8_quick_stops_once_a_card_has_been_bought_until_the_next_round():
    table = zones(quarry(edges=["quick"])).say("=4", "=0", "2H", "KH", "buy", "3H")
    assert table.question.choices == ("2H", "3H")
    assert table.say("2H", "=0", "=0", "4H", "QH").question.choices == ("4H", "redraw")


def test_z21_a_player_draws_their_own_cards():
    assert zones(quarry(player="Ana")).say("=0", "=0").question.seat == "Ana"


def test_z24_all_choose_at_once_and_only_those_who_draw_choose_again():
    table = zones(quarry(player="Ana"), quarry("Tern", player="Bo")).say("=4", "=4", "=4", "9H", "8H", "7H")
    assert [question.seat for question in table.chase.questions()] == ["Ana", "Bo", "gm"]
    assert asked(table.say("9H", "buy", "7H", "KH")) == ["Tern: keep a card"]
