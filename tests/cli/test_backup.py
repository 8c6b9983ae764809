from typer.testing import CliRunner

from fufan.cli import app
from fufan.storage import backup
from tests.systems import propose_order


def back_up(data, destination):
    return CliRunner().invoke(app, ["backup", str(destination), "--data", str(data)])


def test_a_copy_taken_during_service_resumes_a_paused_confirmation(shop, chat, tmp_path, monkeypatch):
    proposal = propose_order(chat)
    (tmp_path / "demo/photos").mkdir(exist_ok=True)
    (tmp_path / "demo/photos/rice.webp").write_bytes(b"picture")
    copy_database = backup._copy_database

    def copy_while_the_guest_talks(source, target):
        copy_database(source, target)
        chat.say("几点关门")

    monkeypatch.setattr(backup, "_copy_database", copy_while_the_guest_talks)
    assert back_up(tmp_path, tmp_path / "copy").exit_code == 0

    shop.start(data=tmp_path / "copy")
    assert len(chat.get("turns")) == 2 and chat.records("orders") == []
    chat.tap(proposal)
    assert [order["total"] for order in chat.records("orders")] == [proposal["cart"]["total"]]
    assert (tmp_path / "copy/demo/photos/rice.webp").read_bytes() == b"picture"


def test_nothing_is_overwritten_and_nothing_is_left_by_a_failure(database, tmp_path):
    assert "already exists" in back_up(tmp_path, tmp_path / "demo").stderr
    assert "holds no data" in back_up(tmp_path / "nowhere", tmp_path / "copy").stderr
    (tmp_path / "demo/checkpoints.sqlite").write_bytes(b"no database" * 100)
    assert back_up(tmp_path, tmp_path / "copy").exit_code == 1
    assert [path.name for path in tmp_path.iterdir()] == ["demo"]
