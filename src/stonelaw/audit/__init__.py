"""Audit logs: a saved game or a lab run as a signed chain, checked and replayed with the public key."""

from stonelaw.audit.export import export_game, write_log
from stonelaw.audit.keys import (
    SigningKey,
    fingerprint,
    new_key,
    public_pem,
    read_private_key,
    read_public_key,
)
from stonelaw.audit.verifying import Verification, verify

__all__ = [
    "SigningKey",
    "Verification",
    "export_game",
    "fingerprint",
    "new_key",
    "public_pem",
    "read_private_key",
    "read_public_key",
    "verify",
    "write_log",
]
