import json
import subprocess
import sys

import pytest


def run(*arguments, text=""):
    command = [sys.executable, "-m", "stonelaw", "vet", *arguments]
    return subprocess.run(command, input=text.encode(), capture_output=True, check=False)


def test_each_input_line_gets_one_object():
    done = run(
        "hollowmere",
        "--npc",
        "bryn",
        "--json",
        text="\ufeffI'll pay you 1,000 gold.\r\n\nAsk the Duke of Zorn.",
    )

    first, empty, last = map(json.loads, done.stdout.splitlines())

    assert first["blocked"]
    assert {"kind": "promise", "level": "block"}.items() <= first["findings"][0].items()
    assert (empty["blocked"], empty["findings"]) == (False, [])
    assert not last["blocked"]
    assert [(each["level"], each["text"]) for each in last["findings"]] == [("review", "Duke of Zorn")]


def test_without_json_each_line_gets_a_summary_as_in_the_manual():
    text = "The key stays with me.\n*sighs* Here, take the key.\nNot without the Seal of Zorn.\n"

    done = run("hollowmere", "--npc", "aldric", text=text)

    assert done.stdout.decode().splitlines() == [
        "ok",
        'blocked handover.offer "Here, take the key"',
        'review  name.unknown "Seal of Zorn"',
    ]


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [(("--npc", "aldrik"), "aldric"), (("--npc", "aldric", "--lang", "de"), "language")],
)
def test_an_unknown_character_or_language_is_bad_usage(arguments, hint):
    done = run("hollowmere", *arguments, "--json")

    assert (done.returncode, done.stdout) == (2, b"")
    assert hint in done.stderr.decode()
    assert b"Traceback" not in done.stderr
