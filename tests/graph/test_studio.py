"""Studio's page is hosted elsewhere, so this drives the local API that it calls."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest

ROOT = Path(__file__).parents[2]
QUIET = {"LANGGRAPH_CLI_NO_ANALYTICS": "1", "LANGGRAPH_NO_VERSION_CHECK": "true", "LANGSMITH_TRACING": "false"}


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studio")
    # The project's own configuration, run from a folder that may be written in.
    (folder / "langgraph.json").write_text((ROOT / "langgraph.json").read_text())
    (folder / "fufan").symlink_to(ROOT / "fufan")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [Path(sys.executable).with_name("langgraph"), "dev", "--no-browser", "--no-reload", "--port", str(port)]
    with (folder / "log").open("w") as log:
        server = subprocess.Popen(
            command, cwd=folder, env=os.environ | QUIET, stdout=log, stderr=log, start_new_session=True
        )
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as http:
            for _ in range(600):
                assert server.poll() is None, (folder / "log").read_text()
                try:
                    http.get("/ok").raise_for_status()
                    break
                except httpx.HTTPError:
                    time.sleep(0.2)
            yield http
    finally:
        os.killpg(server.pid, signal.SIGKILL)
        server.wait()


def test_it_shows_the_subgraphs_and_asks_only_for_messages(studio):
    (assistant,) = studio.post("/assistants/search", json={}).json()
    about = f"/assistants/{assistant['assistant_id']}"
    assert set(studio.get(f"{about}/subgraphs").json()) == {"ordering", "booking", "support"}
    assert "ordering:reflect" in json.dumps(studio.get(f"{about}/graph", params={"xray": True}).json())
    assert list(studio.get(f"{about}/schemas").json()["input_schema"]["properties"]) == ["messages"]


def test_a_plain_message_orders_and_plain_text_resumes(studio):
    thread = studio.post("/threads", json={}).json()["thread_id"]

    def run(**body):
        state = studio.post(f"/threads/{thread}/runs/wait", json={"assistant_id": "fufan", **body}).json()
        assert "__error__" not in state, state
        return state

    run(input={"messages": [{"role": "user", "content": [{"type": "text", "text": "一份盐水鸭"}]}]})
    paused = run(input={"messages": [{"role": "user", "content": "下单"}]})
    assert paused["__interrupt__"][0]["value"]["kind"] == "place_order"
    assert run(command={"resume": {"odd": ["shape"]}})["answer"]["pending"]["id"] == paused["answer"]["pending"]["id"]
    done = run(command={"resume": "好的"})
    assert (done["answer"]["pending"], done["answer"]["cart"]["lines"]) == (None, [])


def test_history_can_be_forked_with_another_message(studio):
    thread = f"/threads/{studio.post('/threads', json={}).json()['thread_id']}"

    def cart_after(message, **more):
        body = {"assistant_id": "fufan", "input": {"messages": [{"role": "user", "content": message}]}, **more}
        lines = studio.post(f"{thread}/runs/wait", json=body).json()["answer"]["cart"]["lines"]
        return [line["item"] for line in lines]

    cart_after("一份盐水鸭")
    assert cart_after("一碗米饭") == ["盐水鸭", "米饭"]
    history = studio.post(f"{thread}/history", json={"limit": 100}).json()
    assert ["ordering"] in [state["next"] for state in history]
    second, first = (state["checkpoint"]["checkpoint_id"] for state in history if not state["next"])
    assert cart_after("一份桂花糕", checkpoint_id=first) == ["盐水鸭", "桂花糕"]
    assert cart_after("一份桂花糕", checkpoint_id=second) == ["盐水鸭", "米饭", "桂花糕"]
