"""The SQLite file under a run: opening it, its format version, transactions, and its faults in plain words."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any

from barc.errors import BarcError

APPLICATION_ID = int.from_bytes(b"barc")
FORMAT_VERSION = 1
BUSY_SECONDS = 60


class Access(Enum):
    READ = auto()
    WRITE = auto()
    CREATE = auto()


class RunFileError(BarcError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.cause = cause


class Database:
    def __init__(self, path: Path, access: Access) -> None:
        self.path = path
        try:
            self._connection = self._connect(access)
        except OSError as error:
            raise RunFileError(path, f"{error.strerror}.") from error
        except sqlite3.Error as error:
            raise self._explained(error) from error
        try:
            self._prepare(access)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._connection.close()

    def query(self, sql: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(sql, values).fetchall()
        except sqlite3.DatabaseError as error:
            raise self._explained(error) from error

    @contextmanager
    def transaction(self, *, writes: bool = True) -> Iterator[None]:
        """All or nothing. One that only reads sees the file as it was at one moment."""
        if self._connection.in_transaction:
            yield
            return
        self.query("BEGIN IMMEDIATE" if writes else "BEGIN")
        try:
            yield
            self.query("COMMIT")
        finally:
            self._connection.rollback()

    def _connect(self, access: Access) -> sqlite3.Connection:
        if self.path.is_dir():
            raise RunFileError(self.path, "this is a folder, and a run is one file.")
        if access is Access.CREATE:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        elif not self.path.exists():
            raise RunFileError(self.path, "there is no such file.")
        target = self.path.resolve()
        # Readers open it for writing too where they can: only then does SQLite fold its -wal file back in.
        options = "mode=rwc" if access is Access.CREATE else "mode=rw"
        if access is Access.READ and not (os.access(target, os.W_OK) and os.access(target.parent, os.W_OK)):
            options = "mode=ro" if Path(f"{target}-wal").exists() else "immutable=1"
        return sqlite3.connect(f"{target.as_uri()}?{options}", uri=True, timeout=BUSY_SECONDS, isolation_level=None)

    def _prepare(self, access: Access) -> None:
        if access is Access.CREATE and self._is_blank():
            with self.transaction():
                if self._is_blank():
                    self._create(Path(__file__).with_name("schema.sql").read_text("utf-8").split(";\n"))
        if self._pragma("application_id") != APPLICATION_ID:
            raise RunFileError(self.path, "this is not a barc run file.")
        if (version := self._pragma("user_version")) != FORMAT_VERSION:
            cause = f"this run file has format {version}, and this barc reads format {FORMAT_VERSION}. Upgrade barc."
            raise RunFileError(self.path, cause)
        if access is Access.READ:
            self.query("PRAGMA query_only = ON")
        elif access is Access.CREATE:
            # Refused while another process is in the file. That costs speed alone, and the next start asks again.
            with suppress(sqlite3.OperationalError):
                self._connection.execute("PRAGMA journal_mode = WAL")
        self.query("PRAGMA synchronous = NORMAL")  # a commit outlives the process, without waiting for the disk

    def _is_blank(self) -> bool:
        if self.path.stat().st_size == 1:  # SQLite takes a file of one byte for an empty one
            return False
        return self._pragma("application_id") == 0 and not self.query("SELECT 1 FROM sqlite_master")

    def _create(self, statements: Sequence[str]) -> None:
        for statement in statements:
            self.query(statement)
        self.query(f"PRAGMA application_id = {APPLICATION_ID}")
        self.query(f"PRAGMA user_version = {FORMAT_VERSION}")

    def _pragma(self, name: str) -> Any:
        return self.query(f"PRAGMA {name}")[0][0]

    def _explained(self, error: sqlite3.Error) -> RunFileError:
        causes = {
            sqlite3.SQLITE_NOTADB: "this is not a barc run file.",
            sqlite3.SQLITE_CORRUPT: "the file is damaged. It was left as it is.",
            sqlite3.SQLITE_FULL: "the disk is full. What was stored is kept: free some space and run this again.",
            sqlite3.SQLITE_BUSY: f"another program has kept the file locked for {BUSY_SECONDS} seconds.",
            sqlite3.SQLITE_READONLY: "the file or its folder cannot be written to.",
            sqlite3.SQLITE_CANTOPEN: "the file cannot be opened. Check its permissions and its folder's.",
        }
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        return RunFileError(self.path, causes.get(code, f"the file cannot be used ({error})."))


def is_sqlite(path: Path) -> bool:
    if not path.is_file():  # a pipe can be read only once
        return False
    try:
        with path.open("rb") as file:
            return file.read(16) == b"SQLite format 3\0"
    except OSError as error:
        raise RunFileError(path, f"{error.strerror}.") from error
