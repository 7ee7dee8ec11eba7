"""Runs the chase scenes of tabletop RPGs. These names are the whole public interface."""

from pychase.chase import Chase, Question
from pychase.engine.errors import PychaseError
from pychase.files.characters import read_character
from pychase.files.scenario import Scenario, examples
from pychase.forecasting.results import Forecast
from pychase.planning import forecast

__all__ = ["Chase", "Forecast", "PychaseError", "Question", "Scenario", "examples", "forecast", "read_character"]
