from tests.tabletop import Tabletop


def hero(name="Ada", side="quarry", **more):
    return {"name": name, "side": side, "player": f"{name}'s player", **more}


def npc(name="Watch", side="pursuer", **more):
    return {"name": name, "side": side, **more}


def course(count=6, **more):
    return [
        {"name": f"Wall {n + 1}", "points": 3, "ways": {"Athletics": 15, "Stealth": 18}, **more} for n in range(count)
    ]


class Run(Tabletop):
    """Ada and Bo flee the Watch, unless told otherwise. Every die is typed."""

    def __init__(self, runners=None, obstacles=None, **options):
        runners = runners or [hero(), hero("Bo"), npc()]
        super().__init__("points", runners, obstacles=obstacles or course(), options={"lead": 3} | options)

    def asked(self, name):
        return next(one for one in self.chase.questions() if f"/{self[name].id}/" in one.id)

    def roll(self, name, typed, trait="Athletics"):
        self.chase.answer(self.asked(name).id, f"{trait} at {self.state.sides[self[name].side].at + 1}")
        return self.say(typed)

    def idea(self, name, **ruling):
        self.chase.answer(self.asked(name).id, "something_else")
        self.chase.answer(self.asked(name).id, {"idea": "I cast Web"})
        self.chase.answer(self.asked(name).id, ruling)
        return self

    def stand(self, side="quarry"):
        """Its obstacle, counted from 1, and its points."""
        return self.state.sides[side].at + 1, self.state.sides[side].points

    def proposal(self):
        return self.prompt()["detail"] if "confirm" in self.question.choices else None

    def labels(self, seat):
        return [item.get("label") for item in self.chase.view(seat)["scene"]["wide"]["items"]]
