"""The registry: the only place that names the rule sets. Each is imported when it is first used."""

from importlib import import_module
from typing import Any

from pychase.engine.errors import FieldError, advice, quoted
from pychase.engine.reading import word
from pychase.views.ruleset import RuleSet

RULE_SETS = {
    "zones": "pychase.rules.zones",
    "stages": "pychase.rules.stages",
    "track": "pychase.rules.track",
    "city": "pychase.rules.city",
}


def rule_set(name: object) -> RuleSet[Any]:
    if not isinstance(name, str) or word(name) not in RULE_SETS:
        raise FieldError(f"there is no rule set called {quoted(name)}. {advice(name, RULE_SETS)}", "rules")
    rules: RuleSet[Any] = import_module(RULE_SETS[word(name)]).RULES
    return rules
