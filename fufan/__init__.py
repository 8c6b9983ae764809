"""Fufan (服范): a customer agent for restaurant chains."""
