import gc
import sys
import time
import weakref

import pytest

from alehouse._web.garbage import Collector


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector():
    yield Collector()
    gc.unfreeze()


def test_new_cycles_go_at_the_next_tick(collector):
    knot = weakref.ref(Knot())
    collector.tick()
    assert knot() is None


@pytest.mark.parametrize(("seconds", "growth", "freed"), [(10, 1, False), (10, 100, True), (4000, 1, True)])
def test_old_cycles_wait_until_memory_swells_or_an_hour_passes(
    collector, monkeypatch, seconds, growth, freed
):
    held = Knot()
    knot = weakref.ref(held)
    collector.tick()
    del held

    now, blocks = time.monotonic(), sys.getallocatedblocks()
    with monkeypatch.context() as later:
        later.setattr(time, "monotonic", lambda: now + seconds)
        later.setattr(sys, "getallocatedblocks", lambda: blocks * growth)
        collector.tick()
    assert (knot() is None) == freed
