"""Characters from other programs, as sheets: one reader serves a file and a live actor in Foundry."""
