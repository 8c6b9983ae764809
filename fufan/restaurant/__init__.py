"""Business rules: pure functions over loaded data. Money is always integer cents."""
