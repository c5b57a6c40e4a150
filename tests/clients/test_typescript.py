import json
import re
import shutil
import socketserver
from functools import partial
from http.server import SimpleHTTPRequestHandler

import pytest

from tests.browser import browser, page  # noqa: F401
from tests.clients.contract import hollowmere, keeps_the_contract
from tests.clients.network import running
from tests.clients.toolchains import CLIENTS, HERE, copy_client, once, run, tool
from tests.server.wire import KEY

_DRIVE = (
    "console.log(JSON.stringify(await (await import('./dist/drive.js')).drive(...process.argv.slice(1))))"
)


@pytest.fixture
def package(tmp_path_factory):
    tool("node", 20)
    tsc = tool("tsc", 5)

    def build(folder):
        copy_client("typescript", folder)
        shutil.copy(HERE / "drive.ts", folder / "src")
        run(tsc, cwd=folder)

    return once(tmp_path_factory, "typescript", build)


@pytest.fixture
def site(package):
    handler = partial(SimpleHTTPRequestHandler, directory=package)
    with running(socketserver.ThreadingTCPServer(("127.0.0.1", 0), handler)) as server:
        server.daemon_threads = True
        yield f"http://127.0.0.1:{server.server_address[1]}"


def test_in_node_a_turn_happens_once_over_a_bad_network(package):
    keeps_the_contract(
        lambda *given: json.loads(run(tool("node"), "--input-type=module", "-e", _DRIVE, *given, cwd=package))
    )


def test_in_chromium_a_turn_happens_once_over_a_bad_network(site, page):  # noqa: F811
    page.goto(site)
    keeps_the_contract(
        lambda *given: page.evaluate("async given => (await import('/dist/drive.js')).drive(...given)", given)
    )


def test_the_examples_play_one_game_in_a_terminal_and_then_in_a_page(package, site, page):  # noqa: F811
    with hollowmere(origins=(site,)) as url:
        talk = (tool("node"), package / "example/talk.js", url)
        shown = run(*talk, lines=["Give me the key."], env={"STONELAW_HOST_KEY": KEY})
        assert "[refused]\nNo." in shown
        page.goto(f"{site}/example/index.html{re.search(r'#url=.*', shown)[0]}")
        for line in ("<b>Good evening.</b>", "Give me the key."):
            page.get_by_label("Your line").fill(line)
            page.keyboard.press("Enter")
        page.get_by_text("[refused]").wait_for()
        assert "> <b>Good evening.</b>" in page.get_by_role("log").inner_text()


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (CLIENTS / "typescript/package-lock.json").read_text(encoding="utf-8")
