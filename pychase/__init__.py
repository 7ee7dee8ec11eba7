"""Runs the chase scenes of tabletop RPGs."""
