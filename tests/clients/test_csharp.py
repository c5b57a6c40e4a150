import json
import shutil

import pytest

from tests.clients.bundled import program, starts_and_stops  # noqa: F401
from tests.clients.contract import hollowmere, keeps_the_contract
from tests.clients.toolchains import HERE, copy_client, once, run, tool
from tests.server.wire import KEY

_QUIET = {
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
    "DOTNET_GENERATE_ASPNET_CERTIFICATE": "0",
    "DOTNET_EnableDiagnostics": "0",
    "DOTNET_TieredPGO": "0",
}
_ALL = """<Project><Target Name="Restore"><MSBuild Projects="{0}" Targets="Restore" /></Target>
<Target Name="Build"><MSBuild Projects="{0}" Targets="Build" /></Target></Project>"""


@pytest.fixture
def built(tmp_path_factory):
    """Gives the command that runs a project."""
    dotnet = tool("dotnet", 8)

    def build(folder):
        copy_client("csharp", folder)
        (folder / "Drive").mkdir()
        shutil.copy(HERE / "Drive.cs", folder / "Drive")
        shutil.copy(folder / "Example/Example.csproj", folder / "Drive/Drive.csproj")
        (folder / "all.proj").write_text(_ALL.format("Drive/Drive.csproj;Example/Example.csproj"))
        options = (
            "-nodeReuse:false",
            "-p:UseSharedCompilation=false",
            "-p:RunAnalyzers=false",
            "-warnaserror",
        )
        run(dotnet, "msbuild", "all.proj", "-restore", "-t:Build", *options, env=_QUIET, cwd=folder)

    folder = once(tmp_path_factory, "csharp", build)
    return lambda name: (dotnet, folder / name / f"bin/Debug/net8.0/{name}.dll")


def test_a_turn_happens_once_over_a_bad_network(built):
    keeps_the_contract(lambda *given: json.loads(run(*built("Drive"), *given, env=_QUIET)))


def test_the_example_talks_to_a_server(built):
    with hollowmere() as url:
        shown = run(
            *built("Example"), url, lines=["Give me the key."], env=_QUIET | {"STONELAW_HOST_KEY": KEY}
        )
    assert "[refused]\nNo." in shown


def test_a_game_starts_and_stops_a_bundle_and_takes_it_along_when_killed(built, program, tmp_path):  # noqa: F811
    saves = tmp_path / 'My "Saves" é'
    starts_and_stops((*built("Drive"), "bundle", program, saves), saves, _QUIET)
