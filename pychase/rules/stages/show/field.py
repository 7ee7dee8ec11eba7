"""The runners on the road: their tokens, and the words beside them."""

from pychase.plugin import STANDINGS, Badge, Item, Label, Path, Tag, Token, Tone, has_turn
from pychase.rules.stages.play.standings import Cutoffs, cutoffs, mark, pole
from pychase.rules.stages.show.lineup import Lineup, Stand
from pychase.rules.stages.show.road import Road
from pychase.rules.stages.show.tokens import MOB, harms, passing_tags, shown_card
from pychase.rules.stages.state import Racer, Stages

VERGE = 56  # the height of the strip for those who have left
WORDS_ROOM, NAME_ROOM, NUMBER_ROOM = 120, 70, 14
BRIEFLY = {"good": "· safe", "bad": "· behind"}
LETTER = 0.55  # a letter's width, as a share of the text's size


def runners(state: Stages, road: Road, lineup: Lineup) -> tuple[list[Token], list[Item]]:
    cutoff, leader = cutoffs(state), pole(state) if state.round > 1 and not state.outcome else None
    tokens, words = [], []
    for racer in state.runners:
        tags, stand = _tags(state, racer, cutoff, racer is leader), lineup.stands.get(racer)
        where = f"total {racer.total}{', has the pole' if racer is leader else ''}"
        token = Token(runner=racer, x=road.width / 2, y=road.foot + VERGE / 2, w=road.width, h=VERGE, where=where)
        token.size, token.tags, token.card, token.active = 40, tags, shown_card(state, racer), has_turn(state, racer)
        if stand:
            token.x, token.y, token.size, token.bare = stand.x, stand.y, stand.size, True
            token.w = token.h = stand.size * 1.1
            words += _words(state, racer, tags, stand) + (_streaks(racer, stand) if lineup.to_scale else [])
        tokens.append(token)
    return tokens, words


def _words(state: Stages, racer: Racer, tags: list[Tag], stand: Stand) -> list[Item]:
    """Its name, its standing and any notes, as large as its room allows. In a crush, only its total."""
    id, room, (standing, *notes) = racer.id, abs(stand.words), tags
    size, notes = max(16, min(stand.size * 0.32, room / 7.6)), notes if stand.size >= 50 else []

    def line(id: str, text: str, y: float, size: float, tone: Tone = "plain") -> Label:
        x, text = stand.edge + stand.words / 2, _cut(text, round(room / size / LETTER))
        return Label(
            id=id, x=x, y=y, w=room, size=size, align="left" if x > stand.x else "right", label=text, tone=tone
        )

    if room < NAME_ROOM:
        total = Label(id=f"need {id}", x=stand.edge + room / 2, y=stand.y, w=room + 12, size=15, tone=standing.tone)
        total.label = str(racer.total)
        return [total] if room >= NUMBER_ROOM else []
    if room < WORDS_ROOM and racer.status == "running":
        standing = Tag(f"{racer.total} {BRIEFLY.get(standing.tone, '')}".strip(), standing.tone)
    y, plate = stand.y - size * 0.38 * len(notes), size * 0.86 * (len(standing.text) * LETTER * 0.84 + 1)
    x = stand.edge + (plate if stand.words > 0 else -plate) / 2
    return [
        line(f"name {id}", _name(state, racer, round(room / size / LETTER)), y - size * 0.64, size),
        Badge(id=f"need {id}", x=x, y=y + size * 0.58, label=standing.text, tone=standing.tone, size=size * 0.86),
        *(line(f"notes {id}", one.text, y + size * 1.66, max(13, size * 0.64), one.tone) for one in notes),
    ]


def _streaks(racer: Racer, stand: Stand) -> list[Item]:
    """Speed lines, as long as its last move."""
    if stand.words < 0 or racer.status != "running" or not racer.moves:
        return []
    length, back = stand.size * min(1.4, 0.4 + max(0, racer.gain or 0) / 10), stand.x - stand.size * 0.6
    rows = ((stand.y - stand.size * 0.2, 0.6), (stand.y, 1), (stand.y + stand.size * 0.2, 0.75))
    return [
        Path(id=f"streak {n} {racer.id}", x=back, y=y, points=[(back - length * share, y)], width=2)
        for n, (y, share) in enumerate(rows)
    ]


def _name(state: Stages, racer: Racer, most: int) -> str:
    """Cut to one line, but for what tells it from its namesakes."""
    ending = "".join(f" {part}" for part in (racer.namesake, MOB.tag(state, racer)) if part)
    return (_cut(racer.name, max(2, most - len(ending))) + ending).replace(" ", "\N{NO-BREAK SPACE}")


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def _tags(state: Stages, racer: Racer, cutoff: Cutoffs, leads: bool) -> list[Tag]:
    """Its total and what that means; then, in one more, whatever ails or aids it."""
    standing, passing = _standing(state, racer, cutoff), passing_tags(state, racer)
    notes = [*(tag.text for tag in passing), *["pole"] * leads, *harms(state, racer)]
    if not notes or racer.status != "running":
        return [standing]
    return [standing, Tag(", ".join(notes), passing[0].tone if passing else "plain")]


def _standing(state: Stages, racer: Racer, cutoff: Cutoffs) -> Tag:
    """The first round's totals are too small to call anyone clear, or fading."""
    total, goal, settled = racer.total, state.options.goal, state.round > 1 and not state.outcome
    if racer.status != "running":
        return Tag(f"{STANDINGS[racer.status].text} at {total}", STANDINGS[racer.status].tone)
    if racer.side == "pursuer":
        fading = settled and total < (cutoff.stays or 0)
        return Tag(f"{total} · fading", "warn") if fading else Tag(f"{total} counts as {mark(racer)}" if total else "0")
    if cutoff.safe is not None and total < cutoff.safe:
        return Tag(f"{total} · {cutoff.safe - total} short!", "bad")
    if goal is not None:
        return Tag(f"{total} · {goal - total} to go", "warn") if total < goal else Tag(f"{total} · at the goal", "good")
    if cutoff.safe is None or (settled and total >= (cutoff.clear or 0)):
        return Tag(f"{total} · clear away", "good")
    return Tag(f"{total} · safe by {total - cutoff.safe}" if total > cutoff.safe else f"{total} · just safe", "good")
