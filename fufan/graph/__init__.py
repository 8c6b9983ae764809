"""Wiring only: the main graph and its subgraphs."""
