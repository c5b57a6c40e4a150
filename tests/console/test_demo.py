import os
import re
import signal
import socket
import subprocess
import sys

import httpx
import pytest

from tests.cli.running import STONELAW, stonelaw
from tests.console.serving import bearer, until
from tests.harbour import PATH


@pytest.mark.skipif(sys.platform == "win32", reason="stands a shell script in for the browser")
def test_the_demo_opens_a_browser_with_a_fresh_key_and_leaves_nothing_behind(tmp_path):
    opened, browser, folder = tmp_path / "opened", tmp_path / "browser", tmp_path / "here"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o700)
    folder.mkdir()
    environment = {**os.environ, "BROWSER": str(browser), "STONELAW_HOST_KEY": "some-other-servers-key"}
    command = [*STONELAW, "demo", PATH, "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, cwd=folder, **pipes) as demo:
        try:
            address = re.search(r"(http://127\.0\.0\.1:\d+/console/)#key=(\S+)", demo.stdout.readline())
            assert until(lambda: opened.exists() and opened.read_text()).strip() == address[0]
            with httpx.Client(base_url=address[1], trust_env=False) as client:
                assert client.get("api/world", headers=bearer(address[2])).json()["watched"]
                assert client.get("api/world", headers=bearer("some-other-servers-key")).status_code == 401
        finally:
            demo.send_signal(signal.SIGTERM)
        assert demo.communicate(timeout=60)[1] == ""
    assert not list(folder.iterdir())


def test_a_port_in_use_is_a_plain_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Cannot listen on port {port}" in stonelaw("demo", "--port", port, status=2).stderr
