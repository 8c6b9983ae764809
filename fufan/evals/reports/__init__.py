"""A run as a person or a CI service reads it."""
