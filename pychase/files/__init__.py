"""Scenarios and saves."""
