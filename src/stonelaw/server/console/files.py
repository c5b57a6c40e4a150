"""The console's own files. They hold nothing of any world, so they take no key."""

from pathlib import Path

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse, RedirectResponse

from stonelaw.server.problems import Problem

_FOLDER = Path(__file__).with_name("static")
# Not `mimetypes`, which on Windows can call a script plain text, and no browser runs a module of that type.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# A request names a key of this table, never a path on the disk.
_FILES = {path.relative_to(_FOLDER).as_posix(): path for path in _FOLDER.rglob("*") if path.suffix in _TYPES}
_POLICY = (
    "default-src 'none'",
    *(f"{kind}-src 'self'" for kind in ("script", "style", "img", "connect")),
    *(f"{rule} 'none'" for rule in ("base-uri", "form-action", "frame-ancestors", "trusted-types")),
    # With no policy allowed to make trusted markup, `innerHTML` and its like throw.
    "require-trusted-types-for 'script'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cache-Control": "no-cache",
}

router = APIRouter()


@router.get("/")
@router.get("/console")
async def find_console() -> Response:
    return RedirectResponse("console/")


@router.get("/console/{name:path}")
async def read_file(name: str) -> Response:
    if (path := _FILES.get(name or "index.html")) is None:
        raise Problem("not_found")
    return FileResponse(path, headers=_HEADERS, media_type=_TYPES[path.suffix])
