from pychase.plugin import Skilled, Way, ways_of

ROGUE = Skilled(name="Rogue", side="quarry", bonus=2, traits={"Stealth": 9, "athletics": 0})


def test_a_modifier_is_the_trait_in_any_letter_case_or_else_the_bonus():
    assert [ROGUE.modifier(trait) for trait in ("Stealth", "STEALTH", "Athletics", "Arcana")] == [9, 9, 0, 2]


def test_the_best_way_has_the_widest_margin_and_the_first_wins_a_tie():
    assert ROGUE.best_way({"Arcana": 12, "Stealth": 18}) == Way("Stealth", 18)
    assert ROGUE.best_way({"Arcana": 11, "Stealth": 18}) == Way("Arcana", 11)


def test_a_way_is_answered_by_its_trait():
    assert [str(way) for way in ways_of({"Arcana": 12, "Dexterity save": 18})] == ["Arcana", "Dexterity save"]
