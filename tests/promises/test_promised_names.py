"""A program written against a release keeps working: nothing that it could name has gone."""

import pytest
from names import LISTS
from releases import RELEASES


def test_there_is_a_release_to_hold_to():
    assert RELEASES


@pytest.mark.parametrize("kind", LISTS)
def test_every_recorded_name_is_still_there(release, kind):
    recorded = set((release / f"names/{kind}.txt").read_text().splitlines())
    assert recorded
    assert sorted(recorded - LISTS[kind]()) == []
