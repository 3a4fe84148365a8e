"""Tasks that repeat another: the same words with the names swapped, or the same job in much the same words."""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher

from barc.tasks.rules import DoneRule
from barc.tasks.task import Task
from barc.world.records import Group, Person
from barc.world.wording import words_of
from barc.world.world import World

SAME_WORDS = 0.8  # of two requests' words, the share that they have in common and in order
SAME_JOB = 0.5  # enough, where the evidence and what counts as done are the same too


def duplicate_faults(task: Task, others: Mapping[str, Task], world: World) -> Iterator[str]:
    names = {word for each in world.records() if isinstance(each, Person | Group) for word in words_of(each.title)}

    def words(of: Task) -> list[str]:
        said = words_of(of.all_turns[0].request)
        return ["0" if word[0].isdigit() else "@" if word in names else word for word in said]

    for name, other in others.items():
        alike = SequenceMatcher(None, words(task), words(other), autojunk=False).ratio()
        request = other.all_turns[0].request.strip()
        if alike >= SAME_WORDS:
            yield f'names and figures aside, the request is {alike:.0%} the same as that of {name}: "{request}"'
        elif alike >= SAME_JOB and _job(task) == _job(other):
            yield f'it has the evidence and the job of {name}, in words that are {alike:.0%} the same: "{request}"'


def _job(task: Task) -> object:
    return task.actor, {each.record for each in task.evidence}, {end for rule in task.done_rules for end in _ends(rule)}


def _ends(rule: DoneRule) -> Iterator[object]:
    yield rule.effect, *map(frozenset, (rule.records, rule.to, rule.kind, rule.within))
    for each in rule.any_of:
        yield from _ends(each)
