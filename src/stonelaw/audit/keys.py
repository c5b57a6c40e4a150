"""Ed25519 keys, in the PEM files that OpenSSL reads and writes."""

import hashlib
import os
from pathlib import Path
from typing import TypeAlias

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization as pem
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from stonelaw.core.errors import UsageError

SigningKey: TypeAlias = Ed25519PrivateKey
PublicKey: TypeAlias = Ed25519PublicKey

_MAX_BYTES = 10_000


def new_key() -> SigningKey:
    return Ed25519PrivateKey.generate()


def public_pem(key: SigningKey) -> str:
    return key.public_key().public_bytes(pem.Encoding.PEM, pem.PublicFormat.SubjectPublicKeyInfo).decode()


def fingerprint(key: PublicKey) -> str:
    """Short enough to read out over the phone."""
    return hashlib.sha256(key.public_bytes_raw()).hexdigest()[:32]


def write_private_key(key: SigningKey, path: Path) -> None:
    """For its owner's eyes alone, and never over another file."""
    try:
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            file.write(key.private_bytes(pem.Encoding.PEM, pem.PrivateFormat.PKCS8, pem.NoEncryption()))
    except OSError as error:
        raise UsageError(f"{path}: cannot write the key: {error.strerror}.") from None


def read_private_key(path: Path) -> SigningKey:
    data = _read(path)
    try:
        if isinstance(key := pem.load_pem_private_key(data, None), Ed25519PrivateKey):
            return key
    except (ValueError, TypeError, UnsupportedAlgorithm):
        pass
    raise UsageError(f"{path} is not an unencrypted Ed25519 private key. `stonelaw audit key` makes one.")


def read_public_key(path: Path) -> PublicKey:
    data = _read(path)
    try:
        if isinstance(key := pem.load_pem_public_key(data), Ed25519PublicKey):
            return key
    except (ValueError, UnsupportedAlgorithm):
        pass
    raise UsageError(f"{path} is not an Ed25519 public key in PEM form.")


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(_MAX_BYTES).removeprefix(b"\xef\xbb\xbf")
    except OSError as error:
        raise UsageError(f"{path}: cannot read the key: {error.strerror}.") from None
