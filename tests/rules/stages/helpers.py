"""Short ways to set up and drive a chase with typed dice."""

from tests.tabletop import Tabletop, press_main_button

GREEN, BLUE, RED = "1", "4", "6"
# The first runner listed acts first.
CARDS = [rank + suit for suit in "SH" for rank in "AKQJT98765432"]
# With our additions off, as most tests want it, the source's rules stand alone.
AS_WRITTEN = {"skip_obvious": False, "stunts": False, "story": False, "knockback": 0}
ADDED = {"skip_obvious": True, "stunts": True, "story": True, "knockback": 3}


def quarry(name="Q", **keys):
    return {"name": name, "side": "quarry", "move": 10, "fights": False, **keys}


def pursuer(name="P", **keys):
    return {"name": name, "side": "pursuer", "move": 10, "fights": False, **keys}


class Race(Tabletop):
    def __init__(self, *runners, properties=(), dice="typed", **options):
        runners = list(runners or (quarry(), pursuer()))
        super().__init__("stages", runners, options=AS_WRITTEN | options, properties=list(properties), dice=dice)

    def flip(self):
        """Begin a round, with everyone in the order listed."""
        cards = iter(CARDS)
        while self.question.kind == "cards":
            self.say(next(cards))
        return self

    def jog(self, turns=1):
        """Turns that succeed with no margin."""
        return self.say(*[GREEN, "10"] * turns)

    def round(self):
        return self.flip().jog(len(self.state.running()))

    def follow(self):
        return self.say(self.question.suggested)

    def press(self):
        press_main_button(self.chase)
        return self

    def asked(self):
        return [question.text for question in self.chase.questions()]

    def standings(self):
        return {str(racer): racer.status for racer in self.state.runners}

    def items(self, seat="gm"):
        return {item["id"]: item for item in self.chase.view(seat)["scene"]["wide"]["items"]}


def at_stage_end(quarries, pursuers, **options):
    """Runners named by side and total, such as Q10 and P21, as the first stage ends."""
    runners = [
        make(f"{letter}{keys['total']}", speed=0, **keys)
        for make, letter, side in ((quarry, "Q", quarries), (pursuer, "P", pursuers))
        for keys in (each if isinstance(each, dict) else {"total": each} for each in side)
    ]
    return Race(*runners, rounds_per_stage=1, **options).round()
