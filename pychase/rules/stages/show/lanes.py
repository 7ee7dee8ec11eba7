"""One runner's lane: its token, its trail, and the words about it."""

from typing import NamedTuple

from pychase.plugin import STANDINGS, Badge, Item, Label, Lane, Meter, Tag, Token, Tone, has_turn
from pychase.rules.stages.play.standings import Cutoffs, need
from pychase.rules.stages.show.layout import Layout
from pychase.rules.stages.show.tokens import COLOUR_TONES, MOB, harms, harms_and_guards, passing_tags, shown_card
from pychase.rules.stages.state import Racer, Stages

DEPARTED_LANE, CREW_ROW, MOST_CREW = 42, 28, 4


class Drawn(NamedTuple):
    ground: Lane  # the board's lines pass over this, and under the rest
    items: list[Item]
    token: Token
    bottom: float


def lane(state: Stages, racer: Racer, cutoff: Cutoffs, leads: bool, layout: Layout, top: float) -> Drawn:
    running, standing = racer.status == "running", _standing(state, racer, cutoff)
    # Those who have left make room, until the finish shows where everyone stopped.
    if running or state.outcome:
        h, size = layout.lane + (CREW_ROW if racer.crew else 0), layout.token
        x, y = layout.x(racer.total), top + layout.lane / 2 - 9 * layout.upright
        items = [*_captions(state, racer, standing, layout, y), *_crew(racer, layout, top + layout.lane)]
        items += _trail(racer, leads, layout, y)
    else:
        h, size, x, y = DEPARTED_LANE, DEPARTED_LANE - 10, 26, top + DEPARTED_LANE / 2
        items = _departed(state, racer, standing, layout, y)
    tone: Tone = racer.side if running else "plain"
    ground = Lane(id=f"lane {racer.id}", x=layout.width / 2, y=top + h / 2, w=layout.width, h=h - 4, tone=tone)
    token = Token(
        runner=racer,
        x=x,
        y=y,
        w=size * 1.1,
        h=size * 1.1,
        size=size,
        where=f"total {racer.total}{', has the pole' if leads else ''}",
        card=shown_card(state, racer),
        tags=[standing, *passing_tags(state, racer), *map(Tag, harms_and_guards(state, racer))],
        active=has_turn(state, racer),
        bare=True,
    )
    return Drawn(ground, items, token, top + h)


def _standing(state: Stages, racer: Racer, cutoff: Cutoffs) -> Tag:
    if racer.status != "running":
        return STANDINGS[racer.status]
    if state.outcome:
        return Tag("Still in pursuit")
    wants = need(state, racer, cutoff)
    safe = wants.tone == "good" and wants.total  # the tone alone must not carry that
    return Tag(f"safe · clear at {wants.total}" if safe else wants.words(), wants.tone)


def _captions(state: Stages, racer: Racer, standing: Tag, layout: Layout, y: float) -> list[Item]:
    id, passing = racer.id, passing_tags(state, racer)
    text = " · ".join([*(tag.text for tag in passing), *harms_and_guards(state, racer)])
    size = 15 if len(text) < 30 else 12  # long notes take two small lines
    name = Label(id=f"name {id}", x=100, y=y - 15, w=176, size=20, align="left", label=_name(state, racer))
    notes = Label(id=f"notes {id}", x=137, y=y + 14, w=250, size=size, align="left", label=text)
    notes.tone = passing[0].tone if passing else "plain"
    wants = Badge(id=f"need {id}", x=layout.width - 105, y=y, label=standing.text, tone=standing.tone, size=16)
    die = Badge(id=f"die {id}", x=232, y=y - 15, size=14)
    if layout.upright:
        name.y = notes.y = wants.y = y + layout.lane / 2 - 7
        notes.x, notes.w, die.x, die.y, die.size = 290, 200, layout.width - 54, y - 2, 16
    if racer.effect is None:
        return [name, notes, wants]
    die.label, die.tone = racer.effect + ("" if racer.gain is None else f" {racer.gain:+}"), COLOUR_TONES[racer.effect]
    return [name, notes, wants, die]


def _name(state: Stages, racer: Racer) -> str:
    """Cut to one line, but for what tells it from its namesakes."""
    ending = "".join(f" {part}" for part in (racer.namesake, MOB.tag(state, racer)) if part)
    most = 16 - len(ending)
    return (racer.name if len(racer.name) <= most else racer.name[: most - 1] + "…") + ending


def _crew(racer: Racer, layout: Layout, y: float) -> list[Item]:
    """What each of the crew contributed. The panel has the rest of a large crew."""
    shown = racer.crew[: MOST_CREW - layout.upright]
    items: list[Item] = []
    for index, mate in enumerate(shown):
        did = mate.effect if layout.upright else ", ".join(filter(None, (mate.effect, mate.deed)))
        label, tone = f"{mate}: {did}" if did else str(mate), COLOUR_TONES.get(mate.effect or "", "plain")
        x = layout.width * (index + 0.5) / len(shown)
        items.append(Badge(id=f"crew {mate.id}", x=x, y=y + 10, label=label, tone=tone, size=15))
    return items


def _trail(racer: Racer, leads: bool, layout: Layout, y: float) -> list[Item]:
    x, tone = layout.x(racer.total), racer.side
    middle, length = (layout.start + layout.end) / 2, layout.end - layout.start
    room = layout.token * 0.6 + (62 if leads else 26) + 8 * layout.upright
    beside = x + room if x + room * 1.6 < layout.end + 45 else x - room
    label = f"Pole: {racer.total}" if leads else str(racer.total)
    return [
        Meter(id=f"trail {racer.id}", x=middle, y=y, w=length, h=10, value=racer.total, most=layout.top, tone=tone),
        Badge(id=f"at {racer.id}", x=beside, y=y, label=label, size=18, tone=tone, icon="flag" if leads else None),
    ]


def _departed(state: Stages, racer: Racer, standing: Tag, layout: Layout, y: float) -> list[Item]:
    """One who has left the chase takes a single line, which says how."""
    id, w = racer.id, layout.width - 385
    notes = " · ".join(filter(None, [racer.fate, *([] if layout.upright else harms(state, racer))]))
    return [
        Label(id=f"name {id}", x=136, y=y, w=170, size=17, align="left", label=_name(state, racer)),
        Label(id=f"notes {id}", x=215 + w / 2, y=y, w=w, size=13 if layout.upright else 15, align="left", label=notes),
        Badge(id=f"need {id}", x=layout.width - 95, y=y, label=f"{standing.text} at {racer.total}", tone=standing.tone),
    ]
