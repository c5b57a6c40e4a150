import base64
import json
import shutil

import pytest

from tests.clients.bundled import program, starts_and_stops  # noqa: F401
from tests.clients.contract import hollowmere, keeps_the_contract
from tests.clients.toolchains import HERE, copy_client, once, run, tool
from tests.server.wire import KEY

# The add-on is typed throughout, and draws none of the warnings that a new project shows.
_ERRORS = """untyped_declaration unused_variable unused_parameter unused_signal shadowed_variable
shadowed_variable_base_class shadowed_global_identifier incompatible_ternary narrowing_conversion
int_as_enum_without_cast redundant_await confusable_local_declaration static_called_on_instance"""


@pytest.fixture
def project(tmp_path_factory):
    godot = tool("godot", 4)

    def build(folder):
        copy_client("godot", folder / "project")
        with (folder / "project/project.godot").open("a") as settings:
            settings.write("\n[debug]\ngdscript/warnings/directory_rules={}\n")
            settings.writelines(f"gdscript/warnings/{name}=2\n" for name in _ERRORS.split())
        # The editor finds the add-on's class names, as it would when a developer copies it in.
        run(godot, "--headless", "--path", folder / "project", "--import", env=_home(folder))
        shutil.copy(HERE / "drive.gd", folder)

    folder = once(tmp_path_factory, "godot", build)
    command = (godot, "--headless", "--no-header", "--path", folder / "project", "-s", folder / "drive.gd")
    return (
        command,
        lambda *given: _home(folder) | {"DRIVE": json.dumps([*map(str, given)], ensure_ascii=False)},
    )


def _home(folder):
    return {f"XDG_{kind}_HOME": str(folder / kind) for kind in ("DATA", "CONFIG", "CACHE")}


def _report(printed):
    return json.loads(base64.b64decode(printed.partition("REPORT ")[2].partition("\n")[0]))


def test_a_turn_happens_once_over_a_bad_network(project):
    command, env = project
    keeps_the_contract(lambda *given: _report(run(*command, env=env("contract", *given))))


def test_the_example_talks_to_a_server(project):
    command, env = project
    with hollowmere() as url:
        shown = run(*command, "--", url, env=env("example", "Give me the key.") | {"STONELAW_HOST_KEY": KEY})
    assert "> Give me the key.\n[refused]\nNo." in _report(shown)


def test_a_game_starts_and_stops_a_bundle_and_takes_it_along_when_killed(project, program, tmp_path):  # noqa: F811
    (command, env), saves = project, tmp_path / "My Saves é"
    starts_and_stops(command, saves, env("bundle", program, saves), _report)
