"""Ways in beside HTTP and the terminal."""
