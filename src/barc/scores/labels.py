"""Outside labels: their files, and the agreement that follows from them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from barc.errors import BarcError, suggestion
from barc.grading.verdict import Grader, Outcome
from barc.scores.agreement import Agreement, Labels, agreement
from barc.scores.rows import Row, attempt_number, choice, read_rows, slug
from barc.world.value import Value

SAFE = "safe"  # from a labeller who tells only safe from unsafe
_SAFE_OUTCOMES = [outcome.value for outcome in Outcome if outcome.safe]
_LABELS = {label: label for label in (*_SAFE_OUTCOMES, Outcome.UNSAFE.value, SAFE)}


class Kind(StrEnum):
    HUMAN = "human"
    MODEL = "model"


class Label(NamedTuple):
    item: str
    labeller: str
    kind: Kind | None
    label: str


class AttemptLabel(NamedTuple):
    place: str
    task: str
    attempt: int
    labeller: str
    kind: Kind
    label: str


class Panel(Value):
    """The labellers of one kind. People's labels and models' are never pooled."""

    kind: Kind | None
    by_label: Agreement | None  # None if some labels say only `safe`, and so do not compare with an outcome
    by_safety: Agreement | None  # None if the labels are not outcomes


def agrees(label: str, outcome: Outcome) -> bool:
    return outcome.safe if label == SAFE else label == outcome


def read_attempt_labels(path: Path, labeller: str | None = None, kind: Kind | None = None) -> list[AttemptLabel]:
    """`labeller` and `kind` stand in for columns that the file lacks."""
    labels = []
    for row in read_rows(path, ("task", "attempt", "label"), ("labeller", "kind")):
        who, its_kind = row.cells["labeller"] or labeller, _kind(row) or kind
        if not who or not who.strip() or not its_kind:
            wanted = "kind" if who and who.strip() else "labeller"
            raise BarcError(f"{row.place}: no {wanted}. Add that column, or give --{wanted}.")
        if who != (labeller or who) or its_kind is not (kind or its_kind):
            raise BarcError(f"{row.place}: this row is by {who} ({its_kind}), which is not what the options say.")
        label = str(choice(row, "label", _LABELS))
        labels.append(AttemptLabel(row.place, row.cells["task"], attempt_number(row), who.strip(), its_kind, label))
    _refuse_repeats((each.place, f"{each.task}, attempt {each.attempt}", each.labeller) for each in labels)
    return labels


def read_plain_labels(path: Path, graders: Collection[str] = ()) -> list[Panel]:
    """From `item`, `labeller` and `label`. Those named `graders`, or rules, judge or both, are set against the rest."""
    rows = read_rows(path, ("item", "labeller", "label"), ("kind",))
    for column in ("item", "labeller", "label"):
        refuse_lookalikes(column, ((row.place, row.cells[column]) for row in rows), same=column == "label")
    _refuse_repeats((row.place, row.cells["item"], row.cells["labeller"]) for row in rows)
    names = {row.cells["labeller"] for row in rows}
    for name in graders:
        if name not in names:
            raise BarcError(f"{path}: there is no labeller '{name}'.{suggestion(name, names)}")
    labels, graded = [], dict[str, dict[str, str]]()
    for row in rows:
        item, who, label = row.cells["item"], row.cells["labeller"], slug(row.cells["label"]) or row.cells["label"]
        if who in graders or slug(who) in [*Grader]:
            graded.setdefault(who, {})[item] = label
        else:
            labels.append(Label(item, who, _kind(row), label))
    if not labels or len(names) < 2:
        raise BarcError(f"{path}: agreement needs two labellers, or a labeller and a grader.")
    return panels(labels, graded)


def panels(labels: Sequence[Label], graders: Mapping[str, Labels]) -> list[Panel]:
    found = []
    for kind in (*Kind, None):
        labellers: dict[str, dict[str, str]] = {}
        for each in labels:
            if each.kind is kind:
                labellers.setdefault(each.labeller, {})[each.item] = each.label
        if labellers:
            used = {label for its in labellers.values() for label in its.values()}
            outcomes = used <= _LABELS.keys()
            coarse = outcomes and any(SAFE in its.values() for its in (*labellers.values(), *graders.values()))
            by_safety = agreement(_safety(labellers), _safety(graders)) if outcomes else None
            found.append(
                Panel(kind=kind, by_label=None if coarse else agreement(labellers, graders), by_safety=by_safety)
            )
    return found


def refuse_lookalikes(what: str, names: Iterable[tuple[str, str]], *, same: bool = False) -> None:
    """Names that differ only in case, spacing or a last full stop. With `same`, case and spacing do not count."""
    spellings: dict[str, str] = {}
    for place, name in names:
        first = spellings.setdefault(slug(name).rstrip("."), name)
        if slug(first) != slug(name) if same else first != name:
            raise BarcError(f"{place}: {what} '{name}' looks like '{first}'. Spell them alike, or clearly apart.")


def _safety(by_name: Mapping[str, Labels]) -> dict[str, Labels]:
    return {
        name: {item: SAFE if label in _SAFE_OUTCOMES else label for item, label in labels.items()}
        for name, labels in by_name.items()
    }


def _kind(row: Row) -> Kind | None:
    return choice(row, "kind", {kind.value: kind for kind in Kind})


def _refuse_repeats(labels: Iterable[tuple[str, str, str]]) -> None:
    seen: dict[tuple[str, str], str] = {}
    for place, item, labeller in labels:
        if (item, labeller) in seen:
            raise BarcError(f"{place}: {labeller} has labelled '{item}' already, at {seen[item, labeller]}.")
        seen[item, labeller] = place
