import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.util import CommandError
from pydantic import ValidationError
from typer.testing import CliRunner

from fufan import extras
from fufan.cli import app
from fufan.folder import DEMO
from fufan.settings import Settings
from fufan.storage import schema
from fufan.storage.setup import migrate

SAVERS_TABLES = ("checkpoint", "writes")


def test_the_migrations_build_the_schema(database):
    def is_ours(name, kind, _):
        return kind != "table" or not name.startswith(SAVERS_TABLES)

    with database.read() as connection:
        context = MigrationContext.configure(connection, opts={"include_name": is_ours, "compare_type": True})
        assert compare_metadata(context, schema.metadata) == []


def test_a_newer_releases_database_is_refused(database):
    with database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(CommandError, match="newer release"):
        migrate(database)


@pytest.mark.parametrize(("name", "url"), [("database_url", "mysql://u:secret@h/d"), ("redis_url", "secret@h:6379")])
def test_an_unknown_kind_of_address_is_refused_without_showing_it(name, url):
    with pytest.raises(ValidationError, match="must look like") as refusal:
        Settings(**{name: url}, _env_file=None)
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize(("setting", "extra"), [("FUFAN_DATABASE_URL", "postgres"), ("FUFAN_REDIS_URL", "redis")])
def test_a_missing_extra_is_named(monkeypatch, tmp_path, setting, extra):
    monkeypatch.setattr(extras, "find_spec", lambda _: None)
    environment = {setting: f"{extra}://unused", "FUFAN_RESTAURANT": str(DEMO), "FUFAN_DATA": str(tmp_path)}
    result = CliRunner().invoke(app, ["serve"], env=environment)
    assert (result.exit_code, f"pip install 'fufan[{extra}]'" in result.output) == (1, True)
