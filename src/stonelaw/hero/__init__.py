"""An autonomous player: a model picks goals and speaks, and code acts on every tick."""
