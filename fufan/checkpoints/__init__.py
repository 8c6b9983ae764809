"""Checkpoints, and one turn at a time in each session."""
