"""A test that repeats one check over a matrix runs a part of it as usual, and all of it with --full."""

from itertools import groupby

import pytest

from pychase import examples


def usually(values, *usual):
    """For `parametrize`: the values, with all but the usual ones marked `full`."""
    return [value if value in usual else pytest.param(value, marks=pytest.mark.full) for value in values]


def one_example_each(nth, among=None):
    """For `parametrize`: every example, of which one of each rule set is usual. Tests pick different ones."""
    among = among or examples()
    own = [list(names) for _, names in groupby(among, lambda name: name.partition("/")[0])]
    return usually(among, *(names[nth % len(names)] for names in own))
