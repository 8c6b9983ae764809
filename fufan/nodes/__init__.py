"""The steps of a turn. Each takes the state and the context, and returns what changes."""
