from alehouse._core.tune import T as T
