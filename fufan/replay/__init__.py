"""Stored sessions, run again apart from live data."""
