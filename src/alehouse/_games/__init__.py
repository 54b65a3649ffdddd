"""The built-in games. Each has its rules, scene, sampler, rule of thumb and wording."""
