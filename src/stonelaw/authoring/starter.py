"""A first world to play and change."""

import os
from pathlib import Path

from stonelaw.authoring.files import MAIN_FILES, SUFFIXES
from stonelaw.core.errors import UsageError

_STARTER = Path(__file__).with_suffix(".yaml")


def write_starter(path: str | os.PathLike[str]) -> Path:
    """Write to a YAML file, or to `world.yaml` in a folder. Never overwrites. Returns the file."""
    target = Path(path)
    try:
        if target.is_dir() or (target.suffix.lower() not in SUFFIXES and not target.exists()):
            # A new world.yaml would hide a world.yml.
            candidates = [target / name for name in MAIN_FILES]
            target = next((each for each in candidates if each.exists()), candidates[0])
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("xb") as file:
            file.write(_STARTER.read_bytes())
    except FileExistsError as error:
        raise UsageError(f"{error.filename} already exists, and was left as it is.") from None
    except OSError as error:
        raise UsageError(f"Cannot write {target}: {error.strerror}.") from None
    return target
