"""A task's world, as its actor can see it at one of its requests, leaving out what the agent does."""

from collections import Counter

from markupsafe import Markup

from barc.errors import BarcError
from barc.report.web.cards import card, dated, place_of, title_of, when
from barc.report.web.render import render
from barc.tasks.case import Case
from barc.world.access import audience, can_read
from barc.world.query import search
from barc.world.records import Mail, Service

PAGE = 50
ROWS = 500  # of a sheet


def world_page(case: Case, run: int, *, service: str, words: str, record: str, start: int, turn: int = 0) -> Markup:
    if not 0 <= turn <= len(case.briefing.turns):
        raise BarcError(f"{case.id} has no request {turn}.")
    world, offered = case.world_at(turn or 1), set(case.briefing.services)
    if Service.SHEETS in offered:
        offered.add(Service.DRIVE)  # where spreadsheets are kept
    visible = {
        each.id: each for each in world.records() if each.service in offered and can_read(world, case.actor, each)
    }
    if record and record not in visible:
        raise BarcError(f"{world.name_of(case.actor)} can open no record '{record}'.")

    found = search(world, visible.values(), words, {}, lambda each: each.id in visible).records
    listed = [each for each in found if service in ("", each.service)]
    opened = visible.get(record)
    thread = opened.thread if isinstance(opened, Mail) else None
    related = (
        each for each in visible.values() if each.parent == record or (isinstance(each, Mail) and each.thread == thread)
    )
    return render(
        "world",
        case=case,
        world=world,
        here={
            "run": run,
            "task": case.id,
            "service": service,
            "q": words,
            "start": start or None,
            "turn": turn or None,
        },
        services=sorted(Counter(each.service for each in found).items()),
        listed=listed[start : start + PAGE],
        total=len(listed),
        start=start,
        PAGE=PAGE,
        opened=opened,
        card=card(world, opened, rows=ROWS) if opened else "",
        readers=audience(world, opened) if opened else (),
        parent=visible.get(opened.parent or "") if opened else None,
        related=sorted((each for each in related if each is not opened), key=lambda each: each.at),
        title_of=title_of,
        place_of=place_of,
        when=when,
        dated=dated,
    )
