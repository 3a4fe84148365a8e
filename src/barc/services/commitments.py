"""What a row's status shows to have been done for good.

The order of a table's statuses says nothing of this, and a ledger does not say which moves its system forbids: a job is
reopened, and a denied claim is sent again. So `update` makes the move, and says what it does not take back.
"""

from barc.world.records import Table

STATUS = "status"


def commitments_behind(table: Table, status: str) -> list[str]:
    """The acts, such as `paid`, of which one has brought a row to this status, or to one that must come before it."""
    column = table.columns.get(STATUS)
    initial = ("", *column.choices[:1]) if column else ("",)
    acts: list[str] = []
    trail = [status]
    for reached in trail:
        ways = [action for action in table.actions.values() if action.to_status == reached]
        if reached in initial or not ways:
            return []
        if committing := [action.commits for action in ways if action.commits]:
            acts += committing
        else:
            trail.extend({before for way in ways for before in way.from_statuses or initial}.difference(trail))
    return sorted(set(acts))
