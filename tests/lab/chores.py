"""Work for the runner's tests. Workers import it by name."""

import os
import time


def numbers(first, count):
    return list(range(first, first + count))


def numbers_after_one_death(marker, first, count):
    if first > 10 and not marker.exists():
        marker.touch()
        os._exit(9)
    return numbers(first, count)


def die(first, count):
    os._exit(9)


def hang_after_the_first(first, count):
    time.sleep(3600 if first else 0)
    return numbers(first, count)


def fail(first, count):
    raise KeyError("no such card")
