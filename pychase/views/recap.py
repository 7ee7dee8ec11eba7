"""A chase retold as Markdown, out of what one seat may know."""

import re

from pychase.engine.game import Game
from pychase.engine.rules import S
from pychase.engine.seats import Seat
from pychase.engine.state import Actor, Runner
from pychase.views.directions import marked
from pychase.views.log import log_page
from pychase.views.ruleset import RuleSet
from pychase.views.summary import summary
from pychase.views.wording import listed

SIDES = {"quarry": "Fleeing", "pursuer": "In pursuit"}
# Markup anywhere; what begins a list or a rule; and what renderers turn into a link or an emoji by themselves.
MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$@^{}]|^[-+=]|:(?=\S)|(?<=[^\W\d])\.(?=\w)")
NUMBERED = re.compile(r"^(\d+)([.)])")


def escaped(text: str) -> str:
    """One line of Markdown that shows as exactly this text."""
    return NUMBERED.sub(r"\1\\\2", MARKUP.sub(r"\\\g<0>", marked(" ".join(text.split()))))


def recap(rules: RuleSet[S], game: Game[S], seat: Seat) -> str:
    """The cast, the log round by round, and how the chase ended or stands."""
    state = game.state
    edition = "The GM's recap, with secrets" if seat.is_gm else "The players' recap"
    blocks = [f"# {escaped(state.title)}", f"*{edition}. Rules: {escaped(rules.title)}.*"]
    if seat.is_gm and state.blurb:
        blocks.append(escaped(state.blurb))
    sides = {label: [_cast(one) for one in state.runners if one.side == side] for side, label in SIDES.items()}
    blocks.append("\n".join(f"- **{label}:** {escaped(', '.join(cast))}" for label, cast in sides.items() if cast))
    for heading, lines in _chapters(game, seat):
        blocks += [f"## {escaped(heading)}", _bullets(lines)]
    if state.outcome:
        verdict, *fates = summary(rules, state, seat)
        blocks += ["## How it ended", escaped(verdict), _bullets(fates)]
    else:
        blocks += ["## How it stands", _bullets([f"{rules.clock(state)}.", *rules.outlook(state, seat)])]
    return "\n\n".join(blocks) + "\n"


def _chapters(game: Game[S], seat: Seat) -> list[tuple[str, list[str]]]:
    chapters: list[tuple[str, list[str]]] = [("The start", [])]
    for event in log_page(game, seat, length=None):
        if event["kind"] == "round":
            chapters.append((event["text"], []))
        else:
            chapters[-1][1].append(event["text"])
    return [chapter for chapter in chapters if chapter[1]]


def _cast(runner: Runner) -> str:
    crew = [_played(actor) for actor in runner.aboard() if actor is not runner and actor.player]
    return _played(runner) + (f" with {listed(crew, len(crew))}" if crew else "")


def _played(actor: Actor) -> str:
    return f"{actor} ({actor.player})" if actor.player else str(actor)


def _bullets(lines: list[str]) -> str:
    return "\n".join(f"- {escaped(line)}" for line in lines)
