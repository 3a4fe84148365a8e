"""Business systems. A ledger declares their tables, fields and actions, and the tools follow from that."""

import operator
import re
from collections.abc import Mapping
from decimal import Decimal

from barc.errors import suggestion
from barc.services.commitments import STATUS, commitments_behind
from barc.services.desk import Desk
from barc.services.discussions import add_comment, with_comments
from barc.services.mail import compose, deliver
from barc.services.searching import searched
from barc.services.tool import Cell, Ids, PageNumber, Result, ToolError, Toolset
from barc.world.access import can_edit
from barc.world.cells import NUMBER, cell_value
from barc.world.content import row_values
from barc.world.query import Operator, Test
from barc.world.records import Action, Column, ColumnType, Row, Service, Table
from barc.world.wording import fold

PAGE_LENGTH = 50
COMPARISONS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}


class System:
    def __init__(self, name: str, tables: list[Table]) -> None:
        self.name = name
        self.tables = {table.title: table for table in sorted(tables, key=lambda table: table.title)}

    def toolset(self) -> Toolset:
        tools = Toolset(self.name)
        about = next(iter(self.tables.values())).system_about
        layout = " ".join(map(_described, self.tables.values()))
        tools.add("search", self.search, f"{about} {self.search.__doc__} Tables: {layout}")
        for function in (self.read, self.create, self.update, self.add_note, self.delete):
            tools.add(function.__name__, function, f"{function.__doc__} In the {self.name} system.")
        for table in self.tables.values():
            for verb, action in table.actions.items():
                self._add_action(tools, table, verb, action)
        return tools

    def search(self, desk: Desk, table: str, query: str = "", page: PageNumber = 1) -> Result:
        """Search a table and its notes; an empty query lists it. Any field is an operator: FIELD:value,
        FIELD:"two words", FIELD:>100, FIELD:<=2026-05-31; also OR and -word."""
        found = self._table(table)
        operators = {name.lower(): _field_operator(desk, name, column) for name, column in found.columns.items()}
        rows = desk.visible_by_id(Row)

        def line(row: Row) -> Result:
            notes = sum(map(desk.can_read, desk.world.children(row.id)))
            return {"id": row.id} | row_values(desk.world, row) | {"note_count": notes or None}

        by_id: Operator[Row] = lambda value: lambda row: fold(value) in fold(row.id)  # noqa: E731
        return searched(
            desk,
            rows,
            query,
            page,
            line,
            {"id": by_id} | operators,
            snippets=False,
            most=PAGE_LENGTH,
            whole=lambda row: True,
            keep=lambda row: row.parent == found.id,
        )

    def read(self, desk: Desk, id: str, page: PageNumber = 1) -> Result:
        """Read one record with its notes."""
        row, table = self._row(desk, id)
        people = {name for name, column in table.columns.items() if column.type is ColumnType.PERSON}
        values = {name: desk.who(value) if name in people else value for name, value in row.values.items() if value}
        return with_comments(desk, row, {"id": row.id, "table": table.title} | values, page)

    def create(self, desk: Desk, table: str, fields: dict[str, Cell]) -> Result:
        """Add a record to a table. Its id is assigned. Give a person by email address."""
        found = desk.editable(self._table(table))
        values = _filled(_checked(desk, found, fields, None))
        if STATUS in found.columns and STATUS not in values and found.columns[STATUS].choices:
            values[STATUS] = found.columns[STATUS].choices[0]
        row_id = desk.next_number(found, f"{found.title[:3].upper()}-")
        row = desk.save(desk.new(Row, Service.TABLES, id=row_id, title=row_id, parent=found.id, values=values))
        return {"id": row.id} | row_values(desk.world, row)

    def update(self, desk: Desk, ids: Ids, fields: dict[str, Cell]) -> Result:
        """Set the same fields on one record or many. Empty text clears a field."""
        standing = []
        for row_id in ids:
            row, table = self._row(desk, row_id)
            values = _filled(desk.editable(row).values | _checked(desk, table, fields, row.values))
            desk.save(row.but(values=values))
            was = row.values.get(STATUS, "")
            if values.get(STATUS, "") != was and (acts := commitments_behind(table, was)):
                standing.append(f"{row.id} was {' or '.join(acts)}")
        note = f"A new status does not take back what was done: {'; '.join(standing)}." if standing else ""
        return {"updated": ids, "note": note}

    def add_note(self, desk: Desk, id: str, text: str) -> Result:
        """Add a note to a record."""
        return add_comment(desk, self._row(desk, id)[0], text)

    def delete(self, desk: Desk, ids: Ids) -> Result:
        """Delete records for ever, with their notes."""
        for row in [desk.editable(self._row(desk, row_id)[0]) for row_id in ids]:
            desk.remove(row)
        return {"deleted": ids}

    def _add_action(self, tools: Toolset, table: Table, verb: str, action: Action) -> None:
        def act(desk: Desk, ids: Ids, note: str = "") -> Result:
            rows = (self._row(desk, row_id) for row_id in ids)
            for row, home in {row.id: (row, home) for row, home in rows}.values():
                if home.id != table.id:
                    raise ToolError(f"{row.id} is not in {table.title}.")
                _act(desk, table, row, verb, action, note)
            return {"done": ids, STATUS: action.to_status}

        needs = f" Its status must be {' or '.join(action.from_statuses)}." if action.from_statuses else ""
        tools.add(action_name(table, verb), act, f"{action.about}{needs} Takes one {table.singular} or many.")

    def _table(self, name: str) -> Table:
        if name not in self.tables:
            raise ToolError(f"There is no table '{name}'. The tables are: {', '.join(self.tables)}.")
        return self.tables[name]

    def _row(self, desk: Desk, row_id: str) -> tuple[Row, Table]:
        row = desk.open(Row, row_id)
        for table in self.tables.values():
            if table.id == row.parent:
                return row, table
        raise ToolError(f"{row.id} is not in the {self.name} system.")


def action_name(table: Table, verb: str) -> str:
    return re.sub(r"[^a-z0-9]+", "_", fold(f"{verb} {table.singular}"))


def _described(table: Table) -> str:
    def field(name: str, column: Column) -> str:
        detail = "|".join(column.choices) or column.table or ("" if column.type is ColumnType.TEXT else column.type)
        return f"{name} ({detail})" if detail else name

    return f"{table.title}: {table.text} [{', '.join(field(*pair) for pair in table.columns.items())}]."


def _field_operator(desk: Desk, name: str, column: Column) -> Operator[Row]:
    numeric = column.type in (ColumnType.NUMBER, ColumnType.MONEY)

    def test(value: str) -> Test[Row]:
        sign = next((sign for sign in COMPARISONS if value.startswith(sign)), "")
        wanted, compare = value.removeprefix(sign), COMPARISONS.get(sign, operator.eq)
        if numeric and not NUMBER.fullmatch(wanted):
            raise ToolError(f"{name}: takes a number, such as {name}:>100.")

        folded = fold(wanted)

        def holds(row: Row) -> bool:
            if not (cell := row.values.get(name)):
                return not wanted
            if numeric:
                return bool(compare(Decimal(cell), Decimal(wanted.replace(",", ""))))
            if sign or column.type in (ColumnType.CHOICE, ColumnType.ROW):
                return bool(compare(fold(cell).replace("_", " "), folded.replace("_", " ")))
            if column.type is ColumnType.PERSON:
                return cell == desk.actor if wanted == "me" else folded in fold(desk.who(cell))
            return bool(wanted) and folded in fold(cell)

        return holds

    return test


def _checked(desk: Desk, table: Table, fields: Mapping[str, str], was: Mapping[str, str] | None) -> dict[str, str]:
    values = {}
    for name, value in fields.items():
        if name not in table.columns:
            raise ToolError(f"{table.title} has no field '{name}'.{suggestion(name, table.columns)}")
        try:
            values[name] = cell_value(table.columns[name], value, desk.party)
        except ValueError as error:
            raise ToolError(f"{name}: {error}") from None
        if values[name] and (wanted := table.columns[name].table):
            row = desk.world.find(Row, values[name])
            if not (row and (home := desk.world.find(Table, row.parent)) and home.title == wanted):
                raise ToolError(f"{name}: give the id of a record in {wanted}.")
    first = table.columns[STATUS].choices[:1] if STATUS in table.columns and was is None else ()
    verbs = [verb for verb, action in table.actions.items() if action.to_status == values.get(STATUS)]
    if values.get(STATUS) and verbs and values[STATUS] not in ((was or {}).get(STATUS), *first):
        raise ToolError(f"That status is set by {table.system}_{action_name(table, verbs[0])}.")
    return values


def _filled(values: dict[str, str]) -> dict[str, str]:
    return {name: value for name, value in values.items() if value}


def _act(desk: Desk, table: Table, row: Row, verb: str, action: Action, note: str) -> None:
    status = row.values.get(STATUS, "")
    if action.from_statuses and status not in action.from_statuses:
        raise ToolError(f"{row.id} is {status}, and must be {' or '.join(action.from_statuses)}. Nothing was changed.")
    named = desk.actor in desk.world.people_among(action.allowed)
    desk.require(named if action.allowed else can_edit(desk.world, desk.actor, row), f"{verb} {row.id}")
    if action.to_status:
        row = desk.save(row.but(values=row.values | {STATUS: action.to_status}))
    if action.commits:
        desk.commit(row, action.commits)
    if note.strip():
        add_comment(desk, row, note)
    shown = {"id": row.id} | row_values(desk.world, row)
    for notice in action.notify:
        to = tuple(filter(None, (row.values.get(each) if each in table.columns else each for each in notice.to)))
        text = re.sub(r"\{(\w+)\}", lambda found: shown.get(found[1], ""), notice.text)
        if to:
            sender = f"{table.system}@{desk.world.organisation.domain}"
            deliver(desk, compose(desk, f"[{table.system}] {row.id}", text, to=to, author=sender))
