"""Delivers the outbox to the chain's other systems."""
