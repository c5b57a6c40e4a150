"""Pure additions of state, commands and events. Each is imported only by a world that names it."""
