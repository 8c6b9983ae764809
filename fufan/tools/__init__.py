"""Small typed tools over the business rules. Both planners call the same ones."""
