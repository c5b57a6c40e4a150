"""A hero that plays a world by itself: a model picks goals and speaks, and code does the rest."""
