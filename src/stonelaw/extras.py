"""The optional parts, and the line that installs one which is missing."""

import shlex
import sys
from importlib.util import find_spec

from stonelaw.core.errors import UsageError

_SERVER = ("fastapi", "uvicorn", "prometheus_client", "opentelemetry")
MODULES = {
    "anthropic": ("pydantic_ai", "anthropic"),
    "openai": ("pydantic_ai", "openai"),
    "gemini": ("pydantic_ai", "google.genai"),
    "ollama": ("pydantic_ai", "openai"),
    "local": ("xllamacpp", "gguf", "huggingface_hub", "numpy", "tokenizers"),
    "server": _SERVER,
    "postgres": ("psycopg",),
    "telegram": (*_SERVER, "telegram"),
    "mcp": (*_SERVER, "mcp"),
    "frontier": (*_SERVER, "websockets"),
    "crafter": ("crafter",),
    "bundle": (*_SERVER, "PyInstaller", "platformdirs", "packaging"),
}


def require(extra: str, what: str) -> None:
    """Call before importing what needs the extra. Nothing is imported here."""
    if not all(map(_installed, MODULES[extra])):
        # This Python's pip finds stonelaw installed, however it got there, and adds only the extra.
        python = sys.executable if sys.platform == "win32" else shlex.quote(sys.executable)
        raise UsageError(f'{what} needs the {extra} extra. Run: {python} -m pip install "stonelaw[{extra}]"')


def _installed(module: str) -> bool:
    try:
        return find_spec(module) is not None
    except ImportError:
        return False
