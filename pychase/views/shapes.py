"""The shape of a view, as JSON. `python -m web.tools.view_types` writes the page's types from this, comments and all.

`Annotated[Plain, Thing]` is the dataclass `Thing` as JSON, so its fields are described only there.
"""

from typing import Annotated, Literal, NotRequired, TypedDict

from pychase.engine import cues, events
from pychase.engine.fields import Json, Kind, Origin
from pychase.engine.questions import AskKind
from pychase.engine.state import Outcome, Side
from pychase.views import panels, scene

Plain = dict[str, Json]
Cue = Annotated[Plain, cues.Cue]
Die = Annotated[Plain, events.ShownDie]
Frame = Annotated[Plain, scene.Frame]
Item = Annotated[Plain, scene.Item]
Panel = Annotated[Plain, panels.Panel]
Tag = Annotated[Plain, scene.Tag]


class Move(TypedDict):
    """Dropping the token on this place gives this answer."""

    place: str
    question: str
    value: str
    label: str


class Token(TypedDict):
    """Those with the same x and y share a room of w by h."""

    id: str
    name: str
    side: Side
    icon: str
    picture: str | None  # the hash of an uploaded one: the command `picture` fetches it
    colour: str
    x: float
    y: float
    w: float
    h: float
    size: float
    card: str | None
    tags: list[Tag]
    active: bool  # it is this runner's turn
    bare: bool  # the board writes its name and tags elsewhere
    faded: bool  # it has left the chase
    overlay: str | None  # which of the scene's overlays shows while it is selected
    description: str  # for screen readers
    moves: list[Move]
    free: bool  # it may be dropped on any place


class Scene(TypedDict):
    backdrop: str
    picture: str | None  # in place of the backdrop
    ground: scene.Material | None  # it lies under a board seen from above, in place of the backdrop
    pace: float | None  # how tight the chase is, from 0 to 1, until it is over
    focus: Frame
    close_up: Frame | None  # in place of the focus, on narrow or upright screens
    items: list[Item]
    overlays: dict[str, list[Item]]
    tokens: list[Token]


class Layouts(TypedDict):
    wide: Scene
    tall: NotRequired[Scene]  # for upright screens


class FieldChoice(TypedDict):
    id: str
    label: str


class Field(TypedDict):
    """One value of a form."""

    name: str
    kind: Kind
    label: str
    default: Json
    help: NotRequired[str]
    hint: NotRequired[str]  # shown while it is empty; only the page sets one
    origin: NotRequired[Origin]
    folded: NotRequired[bool]  # it is kept under "More"
    buttons: NotRequired[bool]  # its choices all show at once
    icons: NotRequired[bool]  # its choices are icons, and it takes the name of any other
    optional: NotRequired[bool]  # it may be left empty
    long: NotRequired[bool]  # a text of several lines
    low: NotRequired[int]
    high: NotRequired[int]
    choices: NotRequired[list[FieldChoice]]
    among: NotRequired[str]  # a list or table further out in the form, whose entries' names are choices too
    fields: NotRequired[list["Field"]]  # of a group
    item: NotRequired["Field"]  # of a list or table
    add: NotRequired[str]  # the button that adds an item


class Form(TypedDict):
    fields: list[Field]
    values: dict[str, Json]


class Choice(TypedDict):
    id: str
    label: str
    hint: str
    place: str | None  # the board item that gives this answer, by a click or a drop
    token: NotRequired[str]  # it is offered while this runner is selected
    sign: NotRequired[str]  # what stands on its place
    card: NotRequired[str]  # it shows as this card
    card_name: NotRequired[str]
    rare: NotRequired[bool]  # it is kept under "More"


class Odds(TypedDict):
    label: str
    share: float  # from 0 to 1
    text: str


class Prompt(TypedDict):
    """An open question, in words."""

    id: str
    kind: AskKind
    seat: str
    token: str | None
    title: str
    detail: str
    choices: list[Choice]
    suggested: Json  # a choice's id, or a form's values
    odds: list[Odds]
    form: NotRequired[Form]
    submit: NotRequired[str]  # the form's button
    wanted: NotRequired[str]  # the dice or cards to type
    how: NotRequired[str]  # the ways to type them
    pressed: NotRequired[bool]  # its player is likelier to press Roll than to type


class MainButton(TypedDict):
    """It gives the suggested answer to these questions."""

    label: str
    questions: list[str]
    npcs: bool  # all of them are NPCs' choices


class LogLine(TypedDict):
    key: str
    round: int
    kind: events.EventKind
    tone: events.Tone
    who: str | None
    text: str
    dice: list[Die]
    cards: list[str]
    lead: NotRequired[str]  # a roll's text again, in two parts: what came of it,
    working: NotRequired[str]  # and how


class Throw(TypedDict):
    """One actor's dice or cards. A roll whose dice are secret has only its result."""

    token: str | None
    name: str
    dice: list[Die]
    cards: list[str]
    result: str
    tone: events.Tone


class Beat(TypedDict):
    """One thing to watch."""

    kind: Literal["round", "throw", "action", "ending"]
    token: str | None  # who acts, if one runner does
    caption: str
    detail: str  # in smaller letters, beneath
    tone: events.Tone
    throws: list[Throw]
    lines: list[str]  # the keys of the log's lines that it tells
    cues: list[int]  # places in the list of cues
    seconds: float  # at the usual speed


class FinaleRunner(TypedDict):
    name: str
    icon: str
    picture: str | None
    colour: str
    fate: str


class FinaleGroup(TypedDict):
    label: str
    tone: events.Tone
    runners: list[FinaleRunner]
    more: int  # how many are not listed


class Finale(TypedDict):
    """The ending, for the whole screen."""

    title: str
    line: str
    tone: events.Tone  # good if the players won
    groups: list[FinaleGroup]


class Aloud(TypedDict):
    """A player's open question, for the display to show."""

    players: list[str]  # any of them may answer
    token: str | None
    title: str
    detail: str
    choices: list[Choice]
    odds: list[Odds]


class Own(TypedDict):
    """A runner that this seat plays, or has crew aboard."""

    token: str
    name: str
    state: str


class Edit(TypedDict):
    """One of the GM's edits."""

    edit: str
    label: str
    form: bool  # it asks for values first
    target: NotRequired[str]
    on_runner: NotRequired[bool]  # its target is the selected runner
    not_for: NotRequired[list[str]]  # runners for which it is not offered


class Seating(TypedDict):
    """A runner, or one of its crew."""

    id: str
    name: str
    player: str | None
    waiting: bool  # it has an open question


class Withheld(TypedDict):
    """What a seat is shown once the GM agrees."""

    edit: str
    target: str
    label: str
    text: str


class WhoRolls(TypedDict):
    now: str
    choices: list[FieldChoice]


class Controls(TypedDict):
    undo: str | None  # the button's label, if there is something to undo
    redo: str | None
    real_dice: bool | None  # None where this seat has no say
    who_rolls: NotRequired[WhoRolls]  # the GM's alone
    hand: NotRequired[bool | None]  # whether this player's is up; None where it would stop nothing
    odds: NotRequired[bool]  # the GM's alone
    warnings: list[str]
    seating: NotRequired[list[Seating]]  # the GM's alone
    withheld: NotRequired[list[Withheld]]  # the GM's alone
    edits: list[Edit]


class RulesNamed(TypedDict):
    name: str
    title: str
    help: NotRequired[str]  # a plug-in brings its own
    primer: NotRequired[list[str]]
    terms: NotRequired[dict[str, str]]  # the game's own words, and what each means


class View(TypedDict):
    """All that one seat may see."""

    seat: str
    revision: int
    title: str
    blurb: str
    rules: RulesNamed
    round: int
    clock: str
    headline: str  # whom everyone is waiting for, or the verdict
    outlook: list[str]  # how near the end is
    outcome: Outcome | None
    summary: list[str]  # how it ended
    notes: list[str]
    scene: Layouts
    prompts: list[Prompt]
    next: MainButton | None
    own: list[Own]
    panels: list[Panel]
    events: list[LogLine]  # the newest lines of the log, oldest first
    older_events: bool  # the command `log` has more
    cues: list[Cue]  # they lead from the board of the revision before to this one
    beats: list[Beat]  # the same cues, and the new lines of the log, cut up to be played
    finale: Finale | None
    aloud: list[Aloud]  # the display's alone
    controls: Controls


class ReplayFrame(TypedDict):
    """One moment of the past, as a seat may know it."""

    seat: str
    at: int  # from 0 to `last`
    last: int
    title: str
    clock: str
    outlook: list[str]
    scene: Layouts
    cues: list[Cue]  # they lead from the frame before to this one
    beats: list[Beat]
    finale: Finale | None
    earlier: list[LogLine]
    events: list[LogLine]
