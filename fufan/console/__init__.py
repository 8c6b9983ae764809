"""The staff console at /admin."""
