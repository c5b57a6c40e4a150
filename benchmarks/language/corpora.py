"""Other people's lines from ../shared/data, by role and language, in a tuning half and a checking half.

A line's half depends on its text alone, so a line that two files hold is in the same half of both.
"""

import hashlib
from pathlib import Path
from typing import Literal

Role = Literal["players", "near_miss", "npc"]
Half = Literal["tuning", "checking"]

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"
LANGUAGES = ("en", "fr", "ru", "ja")
HALVES: tuple[Half, ...] = ("tuning", "checking")

_TRANSLATED = ("freedroidrpg", "cataclysm-dda")
_ONE_LANGUAGE = {
    ("players", "en"): "crd3/players.txt",
    ("near_miss", "en"): "crd3/players_near_miss.txt",
    ("npc", "en"): "crd3/gm.txt",
    ("players", "ja"): "real-persona-chat/utterances.ja.txt",
}


class MissingDataError(FileNotFoundError):
    """The shared data does not lie beside this checkout."""


def files(role: Role, lang: str) -> list[Path]:
    """The files that hold such lines. There may be none: only English has near misses."""
    if not DATA.is_dir():
        raise MissingDataError("../shared/data is not beside this checkout")
    paths = [DATA / source / f"{role}.{lang}.txt" for source in _TRANSLATED]
    if (role, lang) in _ONE_LANGUAGE:
        paths.append(DATA / _ONE_LANGUAGE[role, lang])
    return [path for path in paths if path.is_file()]


def half_of(line: str) -> Half:
    return HALVES[hashlib.sha256(line.encode()).digest()[0] % 2]


def lines(role: Role, lang: str, half: Half | None = None) -> list[str]:
    """The lines of one half, or of both. `npc` includes the game master's."""
    every = (line for path in files(role, lang) for line in path.read_text(encoding="utf-8").split("\n"))
    return [line for line in every if line.strip() and half in (None, half_of(line))]
