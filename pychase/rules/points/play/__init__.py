"""What decides a chase, chapter by chapter."""
