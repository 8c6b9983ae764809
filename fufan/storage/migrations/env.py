"""Alembic's entry point. The caller supplies the connection, inside a transaction that holds the lock."""

from alembic import context

from fufan.storage.schema import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata, render_as_batch=True)
context.run_migrations()
