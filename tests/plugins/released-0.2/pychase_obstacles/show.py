"""How a race looks. An NPC's skill is secret, so nothing that every seat sees may depend on it."""

from pychase.plugin import Cell, Frame, Item, Panel, Row, Scene, Seat, Tag, Token, Zone, counted
from pychase_obstacles.rules import Race, Racer

GAP, HEADING = 12, 46


def score(racer: Racer) -> str:
    return counted(racer.points, "point")


def wide_board(race: Race, seat: Seat) -> Scene:
    return board(race, 190, 330, across=True)


def tall_board(race: Race, seat: Seat) -> Scene:
    return board(race, 400, 150, across=False)


def board(race: Race, w: float, h: float, across: bool) -> Scene:
    marks = race.marks()
    legs = [(one.name, f"difficulty {one.difficulty}, from {marks[n]}") for n, one in enumerate(race.course)]
    zones: list[Item] = []
    for n, (name, note) in enumerate([*legs, ("Safety", f"from {marks[-1]}")]):
        x, y = (n * (w + GAP), 0) if across else (0, n * (h + GAP))
        zones.append(Zone(id=f"leg{n}", x=x, y=y, w=w, h=h, label=name, note=note, caption="floor", place=True))
    zones[-1].tone = "good"
    tokens = []
    for racer in race.runners:
        zone = zones[race.cleared(racer)]
        x, y, tags = zone.x, zone.y + HEADING / 2, [Tag(str(racer.points))]
        tokens.append(Token(runner=racer, x=x, y=y, w=w, h=h - HEADING, where=f"at {zone.label}", tags=tags))
    return Scene(items=zones, tokens=tokens, focus=Frame(-w / 2, -h / 2, zones[-1].x + w / 2, zones[-1].y + h / 2))


def panels(race: Race, seat: Seat) -> list[Panel]:
    rows = [
        Row([Cell(str(one)), Cell(str(one.points)), Cell(f"+{one.skill}" if seat.sees_sheet(one) else "")], one.id)
        for one in sorted(race.runners, key=lambda one: -one.points)
    ]
    return [Panel(id="standings", title="Standings", columns=["Runner", "Points", "Skill"], rows=rows)]


def outlook(race: Race, seat: Seat) -> list[str]:
    left = {quarry: max(0, race.marks()[-1] - quarry.points) for quarry in race.running("quarry")}
    lines = [f"{quarry} needs {counted(points, 'more point')}." for quarry, points in left.items()]
    return lines or ["No quarry is still running."]
