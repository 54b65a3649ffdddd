"""Steps a second of random play through PettingZoo's loop, observing at every step.

PettingZoo's own card games need `pip install rlcard pygame-ce`.
"""

import importlib
import random
import time

import numpy as np

import alehouse.pettingzoo

OURS = ("styrok", "kholiast", "floop", "suits", "dagger")
THEIRS = ("leduc_holdem_v4", "texas_holdem_v4", "texas_holdem_no_limit_v6")
SECONDS = 2


def steps_a_second(env) -> float:
    """Only steps with an action count, but resets and the last observations are in the time."""
    choose, steps = random.Random(1).choice, 0
    env.reset(seed=1)
    started = time.process_time()
    while time.process_time() - started < SECONDS:
        env.reset()
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            over = terminated or truncated
            env.step(None if over else int(choose(np.flatnonzero(observation["action_mask"]))))
            steps += not over
    return steps / (time.process_time() - started)


if __name__ == "__main__":
    for name in OURS:
        print(f"{name:26} {steps_a_second(alehouse.pettingzoo.env(name)):8,.0f}")
    for name in THEIRS:
        print(
            f"{name:26} {steps_a_second(importlib.import_module(f'pettingzoo.classic.{name}').env()):8,.0f}"
        )
