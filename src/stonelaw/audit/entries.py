"""The log's format: one JSON object a line.

1. An entry's `hash` is the SHA-256 of its canonical JSON (RFC 8785) without `hash` and `signature`.
   That covers `seq` and `previous`, the hash of the entry before.
2. Every entry is signed, so the first bad one can be named even if a forger has mended the chain.
3. The first entry is the `header` and the last is the `seal`. Without its seal, a log has been cut short.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import rfc8785
from cryptography.exceptions import InvalidSignature

from stonelaw.audit.keys import PublicKey, SigningKey
from stonelaw.store.chain import NO_HASH, digest

FORMAT = 1
MAX_ENTRY_BYTES = 64_000_000  # a header holds a whole world

# A signature made for a log is good for nothing else.
_PURPOSE = "stonelaw audit "


class BadEntry(Exception):
    def __init__(self, seq: int, problem: str) -> None:
        self.seq, self.problem = seq, problem


def _hash(content: Mapping[str, Any]) -> str:
    return digest(rfc8785.dumps(dict(content)).decode())


def signed(bodies: Iterable[tuple[str, Mapping[str, Any]]], key: SigningKey) -> Iterator[str]:
    """Each (kind, body) as a line, with its line ending."""
    previous = NO_HASH
    for seq, (kind, body) in enumerate(bodies, 1):
        content = {"seq": seq, "kind": kind, "body": body, "format": FORMAT, "previous": previous}
        previous = _hash(content)
        signature = key.sign((_PURPOSE + previous).encode()).hex()
        # ASCII, so that nothing that splits lines can find a line ending inside an entry.
        yield json.dumps(content | {"hash": previous, "signature": signature}) + "\n"


def checked(lines: Iterable[bytes], key: PublicKey) -> Iterator[dict[str, Any]]:
    """Each entry, once its hash, signature and place are found good. Raises BadEntry at the first bad one."""
    previous, seq, sealed = NO_HASH, 0, False
    for seq, line in enumerate(filter(bytes.strip, lines), 1):
        if sealed:
            raise BadEntry(seq, "it was added after the seal")
        entry = _parsed(seq, line)
        stated, signature = entry.pop("hash", None), entry.pop("signature", None)
        try:
            hashed = _hash(entry)
        except (ValueError, RecursionError):
            hashed = ""
        if not hashed or hashed != stated:
            raise BadEntry(seq, "it does not match its hash, so it has been edited")
        if not _is_signed(key, hashed, signature):
            raise BadEntry(seq, "it was not signed with this key")
        if entry["format"] != FORMAT:
            raise BadEntry(seq, f"it has format {entry['format']!r}; upgrade stonelaw to verify it")
        if (entry["seq"], entry["previous"]) != (seq, previous):
            problem = f"entry {entry['seq']} stands here" if entry["seq"] != seq else "it is from another log"
            raise BadEntry(seq, f"it is missing or out of place: {problem}")
        previous, sealed = hashed, entry["kind"] == "seal"
        yield entry
    if not sealed:
        raise BadEntry(seq + 1, "it is missing: the log ends before its seal, so it has been cut short")


def _parsed(seq: int, line: bytes) -> dict[str, Any]:
    if len(line) > MAX_ENTRY_BYTES:
        raise BadEntry(seq, f"it is over {MAX_ENTRY_BYTES:,} bytes")
    try:
        entry = json.loads(line.decode("utf-8-sig"), object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError):
        entry = None
    if not isinstance(entry, dict):
        raise BadEntry(seq, "it is not a whole JSON object with each key once")
    return entry


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # With a key written twice, a reader could be shown the value that was not signed.
    if len(data := dict(pairs)) != len(pairs):
        raise ValueError("a repeated key")
    return data


def _is_signed(key: PublicKey, hashed: str, signature: object) -> bool:
    try:
        raw = bytes.fromhex(str(signature))
        key.verify(raw, (_PURPOSE + hashed).encode())
    except (ValueError, InvalidSignature):
        return False
    return raw.hex() == signature
