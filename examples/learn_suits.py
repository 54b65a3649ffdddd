"""Teaches MaskablePPO to beat the random bot at Suits. It needs: pip install sb3-contrib"""

import gymnasium
import numpy as np
from sb3_contrib import MaskablePPO

import alehouse
import alehouse.pettingzoo


class AgainstRandom(gymnasium.Env):
    """The table from one seat, which changes with each game. The random bot has the other."""

    def __init__(self):
        self.table = alehouse.pettingzoo.env("suits", players=2)
        self.opponent = alehouse.bot("random", seed=1)
        self.observation_space = self.table.observation_space("player_0")["observation"]
        self.action_space = self.table.action_space("player_0")

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.me = f"player_{self.np_random.integers(2)}"
        self.table.reset(seed=seed)
        # If the opponent folds at once, any action will do to collect the pot.
        return self.wait_for_turn()[0], {}

    def step(self, action):
        if not self.table.terminations[self.me]:
            self.table.step(action)
        return self.wait_for_turn()

    def wait_for_turn(self):
        table = self.table
        while table.agent_selection != self.me and not table.terminations[self.me]:
            table.step(table.action_for(self.opponent.choose(table.view(table.agent_selection))))
        self.seen = table.observe(self.me)
        return self.seen["observation"], table.rewards[self.me], table.terminations[self.me], False, {}

    def action_masks(self):
        return self.seen["action_mask"].astype(bool) | self.table.terminations[self.me]


def report(title, model, games=2000):
    env, coins = AgainstRandom(), []
    for seed in range(10**6, 10**6 + games):
        observation, over = env.reset(seed=seed)[0], False
        while not over:
            action, _ = model.predict(observation, action_masks=env.action_masks())
            observation, reward, over, _, _ = env.step(int(action))
        coins.append(reward)
    print(f"{title}: {np.mean(coins):+.2f} ± {1.96 * np.std(coins) / games**0.5:.2f} coins a game")


if __name__ == "__main__":
    model = MaskablePPO("MlpPolicy", AgainstRandom(), batch_size=256, seed=1)
    report("Untrained", model)
    model.learn(50_000)
    report("Trained", model)
