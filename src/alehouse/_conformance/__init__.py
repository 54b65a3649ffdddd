"""The conformance suite: what every game must do, whatever its rules. `alehouse check` runs it."""
