"""Copies a run to results/reference.db: one compact file, without the tokens of its plays' handles."""

import re
import sqlite3
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from barc.errors import BarcError
from barc.runs.database import Access
from barc.runs.labels import label_notes
from barc.runs.store import Store
from results import RUN
from results.command import run_command

# A handle, or a path from the root of a machine. The worlds' own paths begin with a folder's name or with ~.
LOCAL = re.compile(r"\b[0-9a-f]{40,}\b|(?:(?<![\w~./])|(?<=\\n))/(?:home|Users|root|tmp|var|work)/[\w./-]*")


@contextmanager
def copy_of(source: Path) -> Iterator[sqlite3.Connection]:
    """In memory."""
    with Store(source, Access.COPY) as store:
        store.check()
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        with closing(sqlite3.connect(source)) as original:
            original.backup(copy)
        copy.execute("UPDATE tries SET token = NULL")
        yield copy


def local_traces(path: Path) -> Iterator[str]:
    """What the file tells of the machine on which it was made, and where."""
    with Store(path) as store:
        texts = {"the plan": store.plan().model_dump_json(), "the labels": f"{store.labels()} {label_notes(store)}"}
        for each in store.tries():
            texts[f"{each.task}, attempt {each.attempt}"] = " ".join([each.player, *store.event_texts(each.id)])
        texts["the verdicts"] = " ".join(text for (text,) in store.rows("SELECT verdict FROM verdicts"))
        texts["the judge's answers"] = " ".join(text for (text,) in store.rows("SELECT text FROM replies"))
        yield from (f"the judge's name: {name}" for name in store.judge_usage() if re.match("relay:.*/", name))
        yield from (f"a play's token: {token}" for (token,) in store.rows("SELECT token FROM tries") if token)
    for place, text in texts.items():
        yield from (f"{place}: {found}" for found in sorted(set(LOCAL.findall(text))))


def ship(source: Path, target: Path = RUN) -> str:
    with copy_of(source) as copy:
        partial = target.with_name(f".{target.name}")
        partial.unlink(missing_ok=True)
        copy.execute("VACUUM INTO ?", [str(partial)])
    partial.replace(target)
    wrote = f"Wrote {target}, of {target.stat().st_size / 1e6:.1f} MB."
    if found := list(local_traces(target)):
        raise BarcError("\n".join([f"{wrote} It still tells of this machine:", *found]))
    return wrote


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m results.ship", description=__doc__)
    parser.add_argument("run", type=Path, metavar="RUN")
    run_command(lambda: ship(parser.parse_args().run))
