"""What decides: the chapters of the rulebook, each question beside its wording and its policies."""
