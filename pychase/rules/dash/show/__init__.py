"""What shows: the board, its tokens and the panels."""
