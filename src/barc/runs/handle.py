"""A play's handle. It carries the way to its run file, so it works from any folder and keeps no other state.

The path is scrambled so that its words tell a player nothing. That is blinding, and not a secret.
"""

import hashlib
import os
import zlib
from pathlib import Path
from typing import NamedTuple, Self

from barc.errors import BarcError

TOKEN_BYTES = 6
CHECK_BYTES = 4


class Handle(NamedTuple):
    path: Path
    token: str

    @classmethod
    def new(cls, path: Path) -> Self:
        return cls(path.resolve(), os.urandom(TOKEN_BYTES).hex())

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            data = bytes.fromhex(text)
        except ValueError:
            data = b""
        body, check = data[:-CHECK_BYTES], data[-CHECK_BYTES:]
        if len(body) <= TOKEN_BYTES or check != _check(body):
            raise BarcError("That is not a handle. Copy the whole of it, exactly as it was given.")
        token = body[:TOKEN_BYTES]
        return cls(Path(os.fsdecode(_scrambled(body[TOKEN_BYTES:], token))), token.hex())

    def __str__(self) -> str:
        token = bytes.fromhex(self.token)
        body = token + _scrambled(os.fsencode(self.path), token)
        return (body + _check(body)).hex()


def _check(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(CHECK_BYTES)


def _scrambled(data: bytes, token: bytes) -> bytes:
    return bytes(a ^ b for a, b in zip(data, hashlib.shake_128(token).digest(len(data)), strict=True))
