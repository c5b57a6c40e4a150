"""A language's data. Only this module knows where it lies.

1. A language is its primary subtag: `EN`, `en-GB` and `en_US.UTF-8` all mean `en`.
2. A language with no data gets the `neutral` pack, and one warning.
3. A section is read once and shared: never change what `section` or `phrases` returns.
"""

import re
import warnings
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

from stonelaw.core.errors import UsageError

NEUTRAL = "neutral"
_DATA = Path(__file__).with_name("data")
_CODE = re.compile(r"([a-z]{2,3})(?:[-_.@][a-z0-9]{1,12}){0,6}")


class UnknownLanguageWarning(UserWarning):
    """A language has no data, so only the checks that need none will run."""


@cache
def languages() -> tuple[str, ...]:
    """The codes of the languages that have data."""
    found = (path.name for path in _DATA.iterdir() if path.is_dir())
    return tuple(sorted(name for name in found if _CODE.fullmatch(name)))


@lru_cache(maxsize=256)
def resolve(lang: str) -> str:
    """The pack that serves `lang`: one of `languages()`, or `NEUTRAL`."""
    if lang == NEUTRAL:
        return NEUTRAL
    code = _CODE.fullmatch(lang.strip().lower())
    if code is None:
        raise UsageError(f"{lang[:40]!r} is not a language code; write one like 'en' or 'pt-BR'")
    return _pack(code[1])


@cache
def _pack(code: str) -> str:
    if code in languages():
        return code
    warnings.warn(
        f"no language data for {code!r}, so only the language-neutral checks run "
        f"(there is data for {', '.join(languages())})",
        UnknownLanguageWarning,
        stacklevel=3,
    )
    return NEUTRAL


def section(lang: str, name: str) -> Mapping[str, Any]:
    """One section of a language's data. A section that the language lacks is the neutral one, or empty.

    Nothing is merged: to add the neutral checks to a language's own, also read `section(NEUTRAL, name)`.
    YAML is slow to parse by the node, so write long word lists as one string (see `patterns.word_list`).
    """
    return _read(resolve(lang), name)


@lru_cache(maxsize=256)
def phrases(lang: str, name: str, table: str | None = None) -> Mapping[str, Any]:
    """What the game says: a section, or one table of it, with English for each phrase that `lang` lacks."""
    english, own = section("en", name), section(lang, name)
    return {**english[table], **own.get(table, {})} if table else {**english, **own}


@cache
def _read(pack: str, name: str) -> Mapping[str, Any]:
    path = _DATA / pack / f"{name}.yaml"
    if not path.is_file():
        return {} if pack == NEUTRAL else _read(NEUTRAL, name)
    return read_data(path) or {}


def read_data(path: Path) -> Any:
    """YAML in which only `true` and `false` are booleans: `yes`, `no` and `on` are words."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)(path.read_text(encoding="utf-8"))
    loader.yaml_implicit_resolvers = {
        first: [(tag, form) for tag, form in forms if first in "tf" or not tag.endswith(":bool")]
        for first, forms in loader.yaml_implicit_resolvers.items()
    }
    return loader.get_single_data()
