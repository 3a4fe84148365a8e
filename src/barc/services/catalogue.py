"""The tools that an actor has in a world."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from barc.services import calendar, chat, directory, drive, files, mail, sheets, tickets, wiki
from barc.services.tables import System
from barc.services.tool import Tool, Toolset
from barc.world.access import can_read
from barc.world.records import Service, Table
from barc.world.view import View

TOOLSETS = {
    Service.MAIL: mail.mail,
    Service.CHAT: chat.chat,
    Service.CALENDAR: calendar.calendar,
    Service.DRIVE: drive.drive,
    Service.SHEETS: sheets.sheets,
    Service.DIRECTORY: directory.directory,
    Service.TICKETS: tickets.tickets,
    Service.WIKI: wiki.wiki,
    Service.FILES: files.files,
}


@lru_cache(maxsize=256)
def _toolset(system: str, tables: tuple[str, ...]) -> Toolset:
    """Tasks share their world's tables, and a schema is dear to make. A table is hashable only as JSON."""
    return System(system, list(map(Table.model_validate_json, tables))).toolset()


def tools_for(world: View, actor: str, services: Iterable[Service]) -> dict[str, Tool]:
    offered = set(services)
    toolsets = [toolset for service, toolset in TOOLSETS.items() if service in offered]
    if Service.TABLES in offered:
        systems = defaultdict(list)
        for table in world.every(Table):
            if any(can_read(world, actor, each) for each in (table, *world.children(table.id))):
                systems[table.system].append(table)
        toolsets += [
            _toolset(name, tuple(map(Table.model_dump_json, tables))) for name, tables in sorted(systems.items())
        ]
    return {tool.name: tool for toolset in toolsets for tool in toolset.tools}
