import logging

from fufan.privacy.logs import mask_logs


def test_a_phone_is_masked_in_a_message_and_in_a_traceback(tmp_path, monkeypatch):
    handler = logging.FileHandler(tmp_path / "log", encoding="utf-8")
    monkeypatch.setattr(logging.getLogger(), "handlers", [handler])
    monkeypatch.setattr(logging, "lastResort", None)
    mask_logs()
    said = "电话13912345678"
    try:
        int(said)
    except ValueError:
        logging.getLogger("fufan.anywhere").exception("Could not read %r, 100%%", said)
    handler.close()
    written = (tmp_path / "log").read_text(encoding="utf-8")
    assert "13912345678" not in written
    assert "Could not read '电话139****5678', 100%" in written and "base 10: '电话139****5678'" in written
