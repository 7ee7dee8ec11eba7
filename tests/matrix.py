"""A test that repeats one check over a matrix runs a part of it as usual, and all of it with --full."""

import pytest


def usually(values, *usual):
    """For `parametrize`: the values, with all but the usual ones marked `full`."""
    return [value if value in usual else pytest.param(value, marks=pytest.mark.full) for value in values]
