"""All that a rule set imports from pychase, whether it is built in or a plug-in. See docs/plugins.md."""

from pychase.engine.cards import ACE_HIGH, FULL_DECK, JOKERS, SUITED, Deck, card_face, card_name, rank_of, suit_of
from pychase.engine.chance import hashed
from pychase.engine.cues import Attacked, MetHazard, Turned
from pychase.engine.dice import Dice, Roll, write_tally
from pychase.engine.errors import FieldError, PychaseError, quoted
from pychase.engine.errors import advice as did_you_mean
from pychase.engine.events import Tone as LogTone
from pychase.engine.fields import Field, Json, setting
from pychase.engine.looks import BACKDROPS, BOARD_ICONS, Setting, icon_setting
from pychase.engine.partings import Parting, agreed, carry_out, propose_partings
from pychase.engine.questions import Ask
from pychase.engine.reading import as_id
from pychase.engine.reading import read as read_value
from pychase.engine.rules import Lever, Override, is_running, option_lever, runner_lever
from pychase.engine.seats import EVERYONE, Seat, only, seat_at
from pychase.engine.sheets import Sheet
from pychase.engine.spelling import narrowed
from pychase.engine.state import GM, MOST_RUNNERS, TABLE, Actor, Runner, Side, State
from pychase.engine.table import Table
from pychase.engine.tokens import Condition, Tokens
from pychase.kit.checks import Check, Modifier, Reroll, chance_of
from pychase.kit.conditions import condition_tags
from pychase.kit.d20 import D20, Advantage, D20Test, d20_chance, net_advantage
from pychase.kit.data import read_data
from pychase.kit.options import TableOptions, setting_of
from pychase.kit.questions import Answer, ChoiceQuestion, FormQuestion
from pychase.kit.rulebook import Rulebook
from pychase.kit.steps import Step, end_if_over, is_step, step
from pychase.kit.story import EDIT_STORY, Line, narrate, narrate_ending, story_line, story_lines
from pychase.kit.stunts import Effect, Stunt, Stunts
from pychase.kit.turns import Turns, has_turn, name_cell, open_round, order_panel, take_turns
from pychase.kit.ways import Skilled, Way, Ways, ways_of
from pychase.views.offers import Offer
from pychase.views.panels import Cell, Panel, Row
from pychase.views.quick import Order, Quick
from pychase.views.ruleset import RuleSet
from pychase.views.scene import (
    STANDINGS,
    Art,
    Badge,
    Card,
    Die,
    Fog,
    Frame,
    Item,
    Label,
    Lane,
    Material,
    Meter,
    Path,
    Scene,
    Shape,
    Spot,
    Tag,
    Token,
    Tone,
    Zone,
)
from pychase.views.wording import Choice, Wording, counted, listed, percent

__all__ = [
    "ACE_HIGH",
    "BACKDROPS",
    "BOARD_ICONS",
    "D20",
    "EDIT_STORY",
    "EVERYONE",
    "FULL_DECK",
    "GM",
    "JOKERS",
    "MOST_RUNNERS",
    "STANDINGS",
    "SUITED",
    "TABLE",
    "Actor",
    "Advantage",
    "Answer",
    "Art",
    "Ask",
    "Attacked",
    "Badge",
    "Card",
    "Cell",
    "Check",
    "Choice",
    "ChoiceQuestion",
    "Condition",
    "D20Test",
    "Deck",
    "Dice",
    "Die",
    "Effect",
    "Field",
    "FieldError",
    "Fog",
    "FormQuestion",
    "Frame",
    "Item",
    "Json",
    "Label",
    "Lane",
    "Lever",
    "Line",
    "LogTone",
    "Material",
    "MetHazard",
    "Meter",
    "Modifier",
    "Offer",
    "Order",
    "Override",
    "Panel",
    "Parting",
    "Path",
    "PychaseError",
    "Quick",
    "Reroll",
    "Roll",
    "Row",
    "RuleSet",
    "Rulebook",
    "Runner",
    "Scene",
    "Seat",
    "Setting",
    "Shape",
    "Sheet",
    "Side",
    "Skilled",
    "Spot",
    "State",
    "Step",
    "Stunt",
    "Stunts",
    "Table",
    "TableOptions",
    "Tag",
    "Token",
    "Tokens",
    "Tone",
    "Turned",
    "Turns",
    "Way",
    "Ways",
    "Wording",
    "Zone",
    "agreed",
    "as_id",
    "card_face",
    "card_name",
    "carry_out",
    "chance_of",
    "condition_tags",
    "counted",
    "d20_chance",
    "did_you_mean",
    "end_if_over",
    "has_turn",
    "hashed",
    "icon_setting",
    "is_running",
    "is_step",
    "listed",
    "name_cell",
    "narrate",
    "narrate_ending",
    "narrowed",
    "net_advantage",
    "only",
    "open_round",
    "option_lever",
    "order_panel",
    "percent",
    "propose_partings",
    "quoted",
    "rank_of",
    "read_data",
    "read_value",
    "runner_lever",
    "seat_at",
    "setting",
    "setting_of",
    "step",
    "story_line",
    "story_lines",
    "suit_of",
    "take_turns",
    "ways_of",
    "write_tally",
]
