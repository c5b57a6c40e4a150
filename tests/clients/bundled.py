"""The one bundle that the tests share: `from tests.clients.bundled import program`."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.cli.running import STONELAW
from tests.clients.toolchains import missing, once, run

# An ordinary place for a game, and an awkward one for a program.
PLACE = "Les Jeux, vol. 2 é"


@pytest.fixture(scope="session")
def program(tmp_path_factory):
    if sys.platform != "linux":
        pytest.skip("the bundle's tests watch it through /proc")
    if not find_spec("PyInstaller") or not shutil.which("objdump"):
        missing("the bundle extra, and objdump from binutils")

    def build(folder):
        run(*STONELAW, "bundle", "hollowmere", cwd=folder)
        (folder / "dist").rename(folder / PLACE)

    return once(tmp_path_factory, "bundle", build) / PLACE / "hollowmere/hollowmere"


def has_ended(pid, seconds=0):
    """An orphan may stay a zombie for good, where the first process reaps none."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            if Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] == "Z":
                return True
        except (FileNotFoundError, ProcessLookupError):
            return True
        if time.monotonic() >= deadline:
            return False
        time.sleep(0.05)


def ends_with(parent, pid):
    """Kills the parent outright."""
    assert not has_ended(pid)
    parent.kill()
    if not has_ended(pid, 60):
        os.kill(pid, signal.SIGKILL)
        pytest.fail("The bundle outlived its parent.")


def starts_and_stops(command, saves, env=None, read=json.loads):
    """A driver starts the bundle, plays, stops it, starts it again and reports. Then it is killed."""
    with subprocess.Popen([*map(str, command)], stdout=subprocess.PIPE, env=os.environ | (env or {})) as game:
        try:
            report = read(game.stdout.readline().decode())
            assert has_ended(report["stopped"])
            ends_with(game, report["running"])
        finally:
            game.kill()
    assert report["errors"] == ["not_started", "not_started"]
    assert "Cannot keep saves in" in report["cause"]
    assert (report["saves"], report["command"]) == (str(saves), "/do ask_key")
