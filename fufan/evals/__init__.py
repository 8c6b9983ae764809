"""Plays conversation cases against the real agent, apart from live data, and scores them."""
