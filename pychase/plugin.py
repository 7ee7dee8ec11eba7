"""All that a plug-in imports from pychase. These names are provisional: a later version may change them."""

from pychase.engine.cards import Deck, card_face, card_name, rank_of, suit_of
from pychase.engine.dice import Dice, Roll
from pychase.engine.errors import FieldError, PychaseError
from pychase.engine.fields import Field, setting
from pychase.engine.questions import Ask
from pychase.engine.rules import Lever, Override, option_lever, runner_lever
from pychase.engine.seats import EVERYONE, Seat, only
from pychase.engine.state import GM, Actor, Runner, State
from pychase.engine.table import Table
from pychase.views.panels import Cell, Panel, Row
from pychase.views.ruleset import RuleSet
from pychase.views.scene import Badge, Card, Die, Frame, Item, Label, Lane, Meter, Path, Scene, Spot, Tag, Token, Zone
from pychase.views.wording import Choice, Wording, counted, listed

__all__ = [
    "EVERYONE",
    "GM",
    "Actor",
    "Ask",
    "Badge",
    "Card",
    "Cell",
    "Choice",
    "Deck",
    "Dice",
    "Die",
    "Field",
    "FieldError",
    "Frame",
    "Item",
    "Label",
    "Lane",
    "Lever",
    "Meter",
    "Override",
    "Panel",
    "Path",
    "PychaseError",
    "Roll",
    "Row",
    "RuleSet",
    "Runner",
    "Scene",
    "Seat",
    "Spot",
    "State",
    "Table",
    "Tag",
    "Token",
    "Wording",
    "Zone",
    "card_face",
    "card_name",
    "counted",
    "listed",
    "only",
    "option_lever",
    "rank_of",
    "runner_lever",
    "setting",
    "suit_of",
]
