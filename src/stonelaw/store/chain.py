"""The hash chain.

1. A record is canonical JSON (RFC 8785) that holds the hash of the record before it.
2. Of anything that was said, a record holds only a salted hash.
"""

import hashlib
from collections.abc import Mapping
from typing import Any

import rfc8785

FORMAT = 1
NO_HASH = "0" * 64


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def link(seq: int, previous: str, kind: str, body: Mapping[str, Any]) -> tuple[str, str]:
    """A record's canonical text, and its hash."""
    record = rfc8785.dumps(
        {**body, "format": FORMAT, "seq": seq, "previous": previous, "kind": kind}
    ).decode()
    return record, digest(record)


def text_hash(salt: str, body: str) -> str:
    return digest(salt + body)
