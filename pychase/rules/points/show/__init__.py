"""The board and the panels."""
