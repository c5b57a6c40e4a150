"""New world files: a first one to play and change, or an imported one."""

import os
from pathlib import Path

from stonelaw.authoring.files import MAIN_FILES, SUFFIXES
from stonelaw.core.errors import UsageError

_STARTER = Path(__file__).with_suffix(".yaml")


class WorldExists(UsageError):
    pass


def write_starter(path: str | os.PathLike[str]) -> Path:
    """Write to a YAML file, or to `world.yaml` in a folder. Never overwrites. Returns the file."""
    return write_world(path, _STARTER.read_bytes())


def write_world(path: str | os.PathLike[str], content: bytes, *, replace: bool = False) -> Path:
    target = Path(path)
    try:
        if target.is_dir() or (target.suffix.lower() not in SUFFIXES and not target.exists()):
            # A new world.yaml would hide a world.yml.
            candidates = [target / name for name in MAIN_FILES]
            target = next((each for each in candidates if each.exists()), candidates[0])
        target.parent.mkdir(parents=True, exist_ok=True)
        if replace and target.is_file():
            # Beside it first, so that a full disk leaves the old world whole.
            _create(target.with_name(f".{target.name}.{os.getpid()}"), content).replace(target)
        else:
            _create(target, content)
    except FileExistsError as error:
        raise WorldExists(f"{error.filename} already exists, and was left as it is.") from None
    except OSError as error:
        raise UsageError(f"Cannot write {target}: {error.strerror}.") from None
    return target


def _create(path: Path, content: bytes) -> Path:
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except OSError:
        path.unlink()
        raise
    return path
