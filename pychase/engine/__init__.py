"""What every rule set shares: state, steps, chance, questions, edits and history."""
