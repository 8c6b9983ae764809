"""Turns the clauses that change the cart into calls, by way of a draft of it."""
