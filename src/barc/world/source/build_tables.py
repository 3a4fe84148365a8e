"""Business systems from the ledger, and their rows."""

import re
from collections.abc import Iterable, Mapping
from datetime import date, datetime, timedelta
from itertools import islice, takewhile

from barc.errors import suggestion
from barc.world.cells import cell_value
from barc.world.records import Action, ColumnType, Notice, Row, Service, Table
from barc.world.recurrence import repetitions
from barc.world.source.build_places import shared
from barc.world.source.draft import Draft
from barc.world.source.entries import Entry, RowsEntry, table_lines
from barc.world.source.ledger import ActionEntry, SeriesEntry, TableEntry
from barc.world.source.problems import Place

MAX_SERIES = 1000
PLACEHOLDER = re.compile(r"\{(n|date)([+-]\d{1,4})?\}")

RowChanges = Mapping[str, Mapping[str, str | None] | None]  # by row: new values, or None to leave the row out


def build_tables(draft: Draft, entries: Iterable[RowsEntry], changes: RowChanges) -> None:
    tables = {name: entry for system in draft.ledger.systems.values() for name, entry in system.tables.items()}
    for system, declared in draft.ledger.systems.items():
        if system in draft.ledger.services:
            draft.fault(declared.place(), f"the tools of '{system}' would take the names of that service's tools")
        for name, entry in declared.tables.items():
            table = _table(draft, name, entry, system).but(system_about=declared.about)
            draft.put(table, entry.place())
            for series in entry.series:
                for values in _series(draft, series):
                    _row(draft, table, values, Entry(), series.place(), changes)
    for rows in entries:
        if found := draft.find(Table, draft.resolve(f"table:{rows.table}", rows.place(), "table")):
            _rows(draft, found, rows, changes)
    for name, entry in tables.items():
        for field, column in entry.fields.items():
            if column.table and draft.resolve(f"table:{column.table}", entry.place("fields"), "table"):
                for row in draft.children(draft.keys[f"table:{name}"]):
                    if isinstance(row, Row) and row.values.get(field):
                        draft.resolve(row.values[field], draft.places[row.id], "row")


def _table(draft: Draft, name: str, entry: TableEntry, system: str) -> Table:
    people = [field for field, column in entry.fields.items() if column.type is ColumnType.PERSON]
    for field in set(entry.shown_to) - set(people):
        draft.fault(entry.place("shown_to"), f"'{field}' is not a person field of {name}.{suggestion(field, people)}")
    return Table(
        id=draft.declare(f"table:{name}", "table", entry.place()),
        service=Service.TABLES,
        title=name,
        system=system,
        singular=entry.singular,
        columns=entry.fields,
        shown_to=entry.shown_to,
        actions={verb: _action(draft, action, entry, people) for verb, action in entry.actions.items()},
        **shared(draft, entry),
    )


def _action(draft: Draft, entry: ActionEntry, table: TableEntry, people: list[str]) -> Action:
    statuses = table.fields["status"].choices if "status" in table.fields else ()
    for status in {*entry.from_statuses, entry.to} - {"", *statuses}:
        draft.fault(entry.place(), f"'{status}' is not a choice of the `status` field.{suggestion(status, statuses)}")
    for notice in entry.notify:
        draft.all_parties((each for each in notice.to if each not in people), notice.place("to"))
        for field in set(re.findall(r"\{(\w+)\}", notice.text)) - {"id", *table.fields}:
            draft.fault(notice.place("text"), f"there is no field '{field}'.{suggestion(field, table.fields)}")
    return Action(
        about=entry.about,
        from_statuses=entry.from_statuses,
        to_status=entry.to,
        allowed=draft.all_parties(entry.allowed, entry.place("allowed")),
        commits=entry.commits,
        notify=tuple(Notice(to=notice.to, text=notice.text) for notice in entry.notify),
    )


def _series(draft: Draft, series: SeriesEntry) -> list[dict[str, str]]:
    def filled(template: str, number: int, day: date) -> str:
        def value(found: re.Match[str]) -> str:
            offset = int(found[2] or 0)
            return str(number + offset if found[1] == "n" else day + timedelta(days=offset))

        return PLACEHOLDER.sub(value, template)

    try:
        times: Iterable[datetime] = repetitions(series.repeats, draft.time(series.start))
    except ValueError as error:
        draft.fault(series.place("repeats"), str(error))
        return []
    if not re.search("COUNT|UNTIL", series.repeats.upper()):
        times = takewhile(lambda time: time <= draft.now, times)
    return [
        {field: filled(value, number, time.date()) for field, value in ({"id": series.id} | series.values).items()}
        for number, time in enumerate(islice(times, MAX_SERIES), start=series.first)
    ]


def _rows(draft: Draft, table: Table, entry: RowsEntry, changes: RowChanges) -> None:
    start = entry.place("rows")
    (_, header), *lines = list(table_lines(entry.rows)) or [(0, [])]
    if "id" not in header or len(set(header)) < len(header):
        draft.fault(start, "the first row must name the fields, each once, with `id` among them")
        return
    for number, cells in lines:
        place = Place(start.file, start.line + number)
        if len(cells) == len(header):
            _row(draft, table, dict(zip(header, cells, strict=True)), entry, place, changes)
        else:
            draft.fault(place, f"this row has {len(cells)} cells, and the header has {len(header)}")


def _row(draft: Draft, table: Table, given: dict[str, str], entry: Entry, place: Place, changes: RowChanges) -> None:
    row_id = given.pop("id")
    change = changes.get(row_id, {})
    if change is None:
        draft.rows_left_out.add(row_id)
        return
    values = {}
    for field, value in {**given, **change}.items():
        try:
            if field not in table.columns:
                raise ValueError(f"{table.title} has no such field.{suggestion(field, table.columns)}")
            values[field] = cell_value(table.columns[field], value or "", lambda key: draft.party(key, place))
        except ValueError as error:
            draft.fault(place, f"{field}: {error}")
    if not row_id or row_id in draft.parties:
        draft.fault(place, f"'{row_id}' cannot be a row's id: it is empty, or the key of a person or group")
        return
    only = draft.all_parties(entry.restricted_to, entry.place()) if isinstance(entry, RowsEntry) else ()
    row = Row(
        id=draft.declare(row_id, "row", place, row_id),
        service=Service.TABLES,
        at=draft.founded,
        parent=table.id,
        title=row_id,
        values={field: values[field] for field in table.columns if values.get(field)},
        viewers=only,
        restricted=bool(only),
    )
    draft.add(row, entry, prose=False)
    draft.places[row.id] = place
