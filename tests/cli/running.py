"""The command line as a user runs it: a process of its own."""

import json
import os
import subprocess
import sys

STONELAW = [sys.executable, "-m", "stonelaw"]


def stonelaw(*arguments, lines=(), status=0, env=None, cwd=None):
    """Returns the finished process, with text for its output."""
    typed = lines if isinstance(lines, bytes) else "".join(f"{line}\n" for line in lines).encode()
    environment = {**os.environ, "COLUMNS": "200", "PYTHONIOENCODING": "utf-8", **(env or {})}
    done = subprocess.run(
        [*STONELAW, *map(str, arguments)],
        input=typed,
        capture_output=True,
        env=environment,
        cwd=cwd,
        timeout=300,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stdout + done.stderr
    return done


def objects(*arguments, **options):
    return [json.loads(line) for line in stonelaw(*arguments, "--json", **options).stdout.splitlines()]
