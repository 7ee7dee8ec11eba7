"""Parts that rule sets share. Each is opt-in, and `pychase.plugin` offers them all."""
