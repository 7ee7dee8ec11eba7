"""What stands beside the board: the order of play, crews, hands, what a stage would cost, and how near the end is."""

from pychase.plugin import ACE_HIGH, STANDINGS, Cell, Panel, Row, Seat, counted, listed, only, order_panel, percent
from pychase.rules.stages.play import odds
from pychase.rules.stages.play.checks import success
from pychase.rules.stages.play.standings import Need, card_rank, cutoffs, last_stage, need, rows_left, slowest_first
from pychase.rules.stages.show.tokens import COLOUR_TONES, harms, passing_tags
from pychase.rules.stages.state import Character, Racer, Stages

MOST_COSTED = 12


def panels(state: Stages, seat: Seat) -> list[Panel]:
    if state.options.tile_rows:
        return []
    every = [_costs(state, seat), _order(state), *map(_crew, state.running()), _hands(state, seat)]
    return [panel for panel in every if panel.rows]


def clock(state: Stages) -> str:
    rounds = state.options.rounds_per_stage
    if state.options.tile_rows:
        return f"Exchange {state.round}"
    if state.closing:
        return f"End of stage {state.stage}"
    return f"Stage {state.stage}, round {min(state.played + 1, rounds)} of {rounds}"


def _order(state: Stages) -> Panel:
    def cells(racer: Racer) -> list[Cell]:
        running = racer.status == "running"
        notes = [racer.player or racer.side, *(tag.text for tag in passing_tags(state, racer)), *harms(state, racer)]
        return [
            Cell(card=racer.card if running else None),
            Cell(str(racer), note=", ".join(notes)),
            _die(racer) if running else Cell(STANDINGS[racer.status].text, STANDINGS[racer.status].tone),
            Cell(str(racer.total), note="" if racer.gain is None else f"{racer.gain:+}"),
            Cell(str(racer.guards) if running else ""),
        ]

    order = sorted(state.runners, key=lambda racer: (racer.status != "running", -card_rank(racer)))
    return order_panel(state, order, ["Card", "Runner", "Die", "Total", "Guards"], cells, fade_acted=False)


def _die(who: Character) -> Cell:
    return Cell(who.effect, COLOUR_TONES[who.effect]) if who.effect else Cell("–")


def _crew(racer: Racer) -> Panel:
    rows = [
        Row([Cell(str(one), note=one.player or ""), _die(one), Cell(one.deed, note="momentum" * one.momentum)])
        for one in racer.crew
    ]
    return Panel(id=f"crew {racer.id}", title=f"Aboard {racer}", columns=["Crew", "Die", "This round"], rows=rows)


def _hands(state: Stages, seat: Seat) -> Panel:
    """A hand is known to its holder, and to the helm who plays from it."""
    hands = {
        who: sorted(who.hand, key=ACE_HIGH.__getitem__, reverse=True)
        for racer in state.running()
        for who in racer.aboard()
        if who.hand and state.options.reflex == "hands" and (seat.knows(only(who)) or seat.knows(only(racer)))
    }
    most = max(map(len, hands.values()), default=0)
    rows = [
        Row([Cell(str(who)), *(Cell(card=card) for card in hand), *[Cell()] * (most - len(hand))])
        for who, hand in hands.items()
    ]
    return Panel(id="hands", title="Reflex cards in hand", rows=rows)


def _costs(state: Stages, seat: Seat) -> Panel:
    """While the pole picks. A scenario's own properties are made of these same parts."""
    racers = [racer for racer in state.running() if state.picking and state.odds and seat.sees_sheet(racer)]
    rows = [Row([Cell(str(racer)), *_cost(state, racer)], racer.id) for racer in racers[:MOST_COSTED]]
    columns = ["Runner", "Failures", "Chasm", "Attacking", "Occupied"]
    return Panel(id="costs", title="What a stage would cost, on average", columns=columns, rows=rows)


def _cost(state: Stages, racer: Racer) -> list[Cell]:
    pace = odds.Pace(racer.score, racer.speed)
    simple, chasm = (odds.expected_stage(state, racer, pace, state.terrain_of(ids)) for ids in ([], ["chasm"]))
    stirs = racer.side == "quarry" or state.options.occupied_by == "everyone"
    return [
        Cell(f"{float(simple.margins):.1f}", note="hits, burn or ground"),
        Cell(f"{float(simple.gain - chasm.gain):.1f}", note=f"ground; {percent(chasm.falls)} fall"),
        Cell(f"{float(simple.triggers):.1f}", note=f"strikes; {percent(success(racer.dodge))} dodged"),
        Cell(f"{float(simple.triggers * stirs):.1f}", note="pursuers"),
    ]


def outlook(state: Stages, seat: Seat) -> list[str]:
    options = state.options
    if options.tile_rows:
        return [f"{counted(rows_left(state), 'row').capitalize()} of tiles left.", "The GM declares the ending."]
    cutoff = cutoffs(state)
    needs = {racer: need(state, racer, cutoff) for racer in state.running()}
    # Those in trouble; failing that, the two who are nearest to a catch.
    shown = [
        racer for racer, wants in needs.items() if wants.tone == "bad" and (state.round > 1 or racer.side == "quarry")
    ]
    shown = shown or [*slowest_first(state.running("quarry"))[:1], *slowest_first(state.running("pursuer"))[-1:]]
    groups: dict[Need, list[Racer]] = {}
    for racer in shown:
        groups.setdefault(needs[racer], []).append(racer)
    told = [f"{listed(group)} {wants.words(len(group))}." for wants, group in groups.items()]
    if state.arrivals:
        told.append(f"{counted(state.arrivals, 'pursuer enters', 'pursuers enter').capitalize()} next round.")
    if last := last_stage(state):
        when = "this stage" if state.stage >= last else f"stage {last}"
        if options.deadline:
            told.append(f"Reach {options.goal} by the end of {when}, or be caught by {options.disaster or 'it'}.")
        else:
            told.append(f"Quarries still free after {when} escape.")
    return told or ["Nobody is left in the chase."]


def condition(state: Stages, racer: Racer, seat: Seat) -> str:
    if state.options.tile_rows:
        return ", ".join(harms(state, racer))
    struck = [f"{racer.struck}dE of damage rolled"] if racer.struck else []
    return ", ".join([f"total {racer.total}", *([*harms(state, racer), *struck] or ["unharmed"])])
