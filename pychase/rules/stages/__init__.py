"""Stages: everyone piles up a total, and the leader picks the next stage. Rule numbers are those of the manual."""

from pychase.plugin import EDIT_STORY, Rulebook, RuleSet, narrate_ending, read_data
from pychase.rules.stages import advice, quick
from pychase.rules.stages.play import (
    attacks,
    crews,
    dropping_out,
    endings,
    harm,
    hazards,
    moves,
    next_stage,
    overrides,
    red,
    reflex,
    rounds,
    start,
    stunts,
    turns,
)
from pychase.rules.stages.sheets import from_sheet
from pychase.rules.stages.show import board, panels, tokens
from pychase.rules.stages.state import Racer, Stages

BOOK = Rulebook(
    rounds, reflex, turns, moves, red, attacks, harm, hazards, endings, next_stage, dropping_out, crews, stunts
)

RULES = RuleSet[Stages](
    name="stages",
    version=2,
    **read_data(__file__, "words.toml"),
    **BOOK.parts(),
    upgrades={1: start.keep_first_rules},
    state=Stages,
    runner=Racer,
    begin=start.begin,
    join=start.join,
    put=overrides.put,
    overrides=overrides.OVERRIDES | {"story": EDIT_STORY},
    closing=narrate_ending,
    warnings=advice.warnings,
    levers=advice.levers,
    long_chase=15,
    fresh={"options": {"stage_limit": 3}},
    tokens=tokens.TOKENS,
    board=board.wide_board,
    tall_board=board.tall_board,
    panels=panels.panels,
    outlook=panels.outlook,
    asks_aloud=lambda state, ask, display: state.options.reflex != "hands" or ask.purpose != "reflex",
    condition=panels.condition,
    clock=panels.clock,
    from_sheet=from_sheet,
    quick=quick.QUICK,
)
