"""Runs the chase scenes of tabletop RPGs. These names are the whole public interface."""

from pychase.chase import Chase, Question
from pychase.engine.errors import PychaseError
from pychase.files.scenario import Scenario, examples

__all__ = ["Chase", "PychaseError", "Question", "Scenario", "examples"]
