"""The SQLite file under a run: opening it, its format version, transactions, and its faults in plain words."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any

from barc.errors import BarcError

APPLICATION_ID = int.from_bytes(b"barc")
FORMAT_VERSION = 2  # 1 is the same, but no event in it is compressed
BUSY_SECONDS = 60
DAMAGED = "the file is damaged. It was left as it is."
FOREIGN = "this is not a barc run file."
RESUME = "What was stored is kept: free some space and run this again."


class Access(Enum):
    READ = auto()
    COPY = auto()  # as READ, but a -wal file that a killed run left is not even folded in
    WRITE = auto()
    CREATE = auto()


READING = (Access.READ, Access.COPY)


class RunFileError(BarcError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.path = path
        self.cause = cause


class Database:
    def __init__(self, path: Path, access: Access) -> None:
        self.path = path
        self._is_unfit = False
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
        with ExitStack() as after:
            if self._is_unfit and self._has_log():
                # The last to close folds the -wal file in, unless it may only read.
                with suppress(sqlite3.Error):
                    after.enter_context(closing(self._open("mode=ro"))).execute("PRAGMA user_version")
            self._connection.close()

    def unfit(self, cause: str) -> RunFileError:
        """The error for a damaged, foreign or newer file, which is from now on left as it is."""
        self._is_unfit = True
        return RunFileError(self.path, cause)

    def check(self) -> None:
        """Reads every page."""
        if self._pragma("quick_check(1)") != "ok":
            raise self.unfit(DAMAGED)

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
        if access in READING and not (os.access(target, os.W_OK) and os.access(target.parent, os.W_OK)):
            options = "mode=ro" if self._has_log() else "immutable=1"
        elif access is Access.COPY and self._has_log():
            options = "mode=ro"
        return self._open(options)

    def _open(self, options: str) -> sqlite3.Connection:
        address = f"{self.path.resolve().as_uri()}?{options}"
        return sqlite3.connect(address, uri=True, timeout=BUSY_SECONDS, isolation_level=None)

    def _has_log(self) -> bool:
        try:
            return Path(f"{self.path.resolve()}-wal").stat().st_size > 0
        except OSError:
            return False

    def _prepare(self, access: Access) -> None:
        if access is Access.CREATE and self._is_blank():
            with self.transaction():
                if self._is_blank():
                    self._create(Path(__file__).with_name("schema.sql").read_text("utf-8").split(";\n"))
        if self._pragma("application_id") != APPLICATION_ID:
            raise self.unfit(FOREIGN)
        self.format: int = self._pragma("user_version")
        if not 1 <= self.format <= FORMAT_VERSION:
            raise self.unfit(
                f"this run file has format {self.format}, and this barc reads up to {FORMAT_VERSION}. Upgrade barc."
            )
        if access in READING:
            self.query("PRAGMA query_only = ON")
        elif access is Access.CREATE:
            self.check()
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
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code == sqlite3.SQLITE_NOTADB:
            return self.unfit(FOREIGN)
        if code == sqlite3.SQLITE_CORRUPT or str(error).startswith(("Could not decode", "no such ")):
            return self.unfit(DAMAGED)
        causes = {
            sqlite3.SQLITE_FULL: f"the disk is full. {RESUME}",
            sqlite3.SQLITE_IOERR: f"the disk refused it: it may be full, over a quota or failing. {RESUME}",
            sqlite3.SQLITE_BUSY: f"another program has kept the file locked for {BUSY_SECONDS} seconds.",
            sqlite3.SQLITE_READONLY: "the file or its folder cannot be written to.",
            sqlite3.SQLITE_CANTOPEN: "the file cannot be opened. Check its permissions and its folder's.",
        }
        return RunFileError(self.path, causes.get(code, f"the file cannot be used ({error})."))


def is_sqlite(path: Path) -> bool:
    if not path.is_file():  # a pipe can be read only once
        return False
    try:
        with path.open("rb") as file:
            return file.read(16) == b"SQLite format 3\0"
    except OSError as error:
        raise RunFileError(path, f"{error.strerror}.") from error
