import os
import socket

import pytest
import uvicorn
from typer.testing import CliRunner

from fufan import network
from fufan.cli import app, serve
from fufan.folder.starter import write_starter


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Runs `fufan serve` on a Chinese starter folder, up to the point where it would listen."""
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.setattr(uvicorn, "run", lambda *_, **__: None)
    monkeypatch.chdir(tmp_path)
    write_starter(tmp_path / "shop", "zh")
    return lambda *options: CliRunner().invoke(app, ["serve", "--restaurant", "shop", *options])


def test_a_server_for_the_network_prints_addresses_that_can_be_opened(start, monkeypatch):
    monkeypatch.setattr(serve, "_require_port", lambda *_: None)
    monkeypatch.setattr(network, "own_addresses", lambda: ["127.0.0.1", "172.17.0.1", "192.168.1.20"])
    printed = start("--host", "0.0.0.0").output
    assert "0.0.0.0" not in printed
    assert "手机和平板请打开：http://192.168.1.20:8000" in printed
    assert "http://127.0.0.1:8000/admin/setup/" in printed
    assert os.environ["FUFAN_NETWORK_ADDRESS"] == "192.168.1.20"


def test_a_port_in_use_is_explained_and_gets_no_link(start):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = start("--port", str(taken.getsockname()[1]))
    assert (result.exit_code, "已被占用" in result.output, "http" in result.output) == (1, True, False)


def test_a_folder_that_was_edited_after_the_first_start_is_warned_of(start, tmp_path, monkeypatch):
    monkeypatch.setattr(serve, "_require_port", lambda *_: None)
    assert "没有生效" not in start().output + start().output
    (tmp_path / "shop" / "menu.csv").touch()
    assert "menu.csv 的改动没有生效" in start().output
