"""python -m benchmarks.growth SUITE REPEATS: seconds for a fork and for a search, at one and ten times the records."""

import json
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, islice
from statistics import fmean, median

from barc.attempt import Attempt
from barc.attempt.trace import Call
from barc.tasks.case import Case
from barc.tasks.suite import load_suite
from barc.world.fork import Fork
from barc.world.records import Container, Group, Person, Record
from barc.world.world import World
from benchmarks.episodes import looks

TIMES = 10
FORKS = 200


def grown(world: World) -> World:
    """With copies of all that is written, in the same places. So a search also finds ten times as much."""
    written = {each.id: each for each in world.records() if not isinstance(each, Container | Person | Group)}

    def copies() -> Iterator[Record]:
        for number in count(1):
            for record in written.values():
                links = {name: getattr(record, name, None) for name in ("id", "parent", "thread", "answers")}
                yield record.but(**{name: f"{old}.{number}" for name, old in links.items() if old in written})

    more = islice(copies(), (TIMES - 1) * len(world.data.records))
    return World(world.data.but(records=(*world.data.records, *more)))


def fork_seconds(world: World) -> float:
    """With a first write."""
    record, started = world.data.records[0], time.process_time()
    for _ in range(FORKS):
        Fork(world).apply([record])
    return (time.process_time() - started) / FORKS


def search_seconds(case: Case, search: Call) -> float:
    attempt, arguments = Attempt(case), json.dumps(search.arguments)
    started = time.process_time()
    call = attempt.call(search.tool, arguments)
    spent = time.process_time() - started
    assert not call.error, call.result
    return spent


def main(suite: str, repeats: int) -> None:
    seconds = defaultdict(list)
    for workplace in load_suite(suite).workplaces.values():
        large = grown(workplace.world)
        for name, task in workplace.tasks.items():
            case = workplace.case(name)
            searches = [each for each in looks(task, case) if each.tool.endswith("_search")] if task.scripts else []
            for size, sized in (("small", case), ("large", Case(case.data, large))):
                seconds[f"fork {size}"].append(fork_seconds(sized.world))
                for search in searches:
                    search_seconds(sized, search)  # the first one builds the index
                    seconds[f"search {size}"].append(median(search_seconds(sized, search) for _ in range(repeats)))
    print(json.dumps({key: fmean(each) for key, each in seconds.items()} | {"searches": len(seconds["search small"])}))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
