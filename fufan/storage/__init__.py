"""Business data in SQLite or PostgreSQL, through SQLAlchemy Core."""
