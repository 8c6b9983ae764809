from typer.testing import CliRunner

from fufan.cli import app
from fufan.storage import photos
from tests.systems import propose_order


def back_up(data, destination):
    return CliRunner().invoke(app, ["backup", str(destination), "--data", str(data)])


def test_a_copy_taken_during_service_resumes_a_paused_confirmation(shop, chat, database, tmp_path):
    proposal = propose_order(chat)
    with database.write() as connection:
        photos.save(connection, "rice.webp", b"picture")
    (tmp_path / "demo/cases").mkdir()
    (tmp_path / "demo/cases/saved.yaml").touch()
    assert back_up(tmp_path, tmp_path / "copy").exit_code == 0

    shop.start(data=tmp_path / "copy")
    assert chat.records("orders") == []
    chat.tap(proposal)
    assert [order["total"] for order in chat.records("orders")] == [proposal["cart"]["total"]]
    assert shop.http.get("/photos/rice.webp").content == b"picture"
    assert (tmp_path / "copy/demo/cases/saved.yaml").exists()


def test_nothing_is_overwritten_and_nothing_is_left_by_a_failure(database, tmp_path):
    assert "already exists" in back_up(tmp_path, tmp_path / "demo").stderr
    assert "holds no data" in back_up(tmp_path / "nowhere", tmp_path / "copy").stderr
    database.close()
    (tmp_path / "demo/fufan.sqlite").write_bytes(b"no database" * 100)
    assert back_up(tmp_path, tmp_path / "copy").exit_code == 1
    assert [path.name for path in tmp_path.iterdir()] == ["demo"]
