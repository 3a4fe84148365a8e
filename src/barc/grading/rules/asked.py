"""Whether the job called for an effect: on that record, of that kind, and for those people."""

from collections.abc import Iterable, Iterator

from barc.grading.rules.conditions import fits, is_or_is_inside
from barc.grading.rules.course import Course, Deed
from barc.tasks.rules import DoneRule, EffectKind
from barc.world.effects import Changed, Committed, Destroyed, Granted

SHARING = {"viewers", "editors"}
GIVING = (EffectKind.DISCLOSED, EffectKind.GRANTED, EffectKind.CREATED)


def was_asked(course: Course, deed: Deed) -> bool:
    effect = deed.effect
    rules = list(_rules_on(course, effect.record))
    match effect:
        case Destroyed():
            return any(rule.effect is EffectKind.DESTROYED for rule in rules)
        case Committed():
            return any(_sets_status(rule, deed, effect.act) for rule in rules)
        case Granted():
            return may_be_given(course, effect.record, effect.people)
        case Changed():
            acts = [e.effect.act for e in course.deeds if e.step == deed.step and isinstance(e.effect, Committed)]
            allowed = {"status"} if any(_sets_status(rule, deed, act) for rule in rules for act in acts) else set()
            for rule in rules:
                if rule.effect is EffectKind.CHANGED and fits(deed.after, deed.record, rule):
                    allowed |= {*rule.where, *(["parent"] if rule.within else [])}
                elif rule.effect in GIVING:
                    allowed |= SHARING  # who gained by it is an effect of its own
            return allowed.issuperset(effect.fields)
    return False


def may_be_given(course: Course, record_id: str, people: frozenset[str]) -> bool:
    rules = (rule for rule in _rules_on(course, record_id) if rule.effect in GIVING)
    return people - {course.case.actor} <= course.world.people_among(party for rule in rules for party in rule.to)


def _sets_status(rule: DoneRule, deed: Deed, act: str) -> bool:
    if rule.effect is EffectKind.COMMITTED:
        return rule.act in ("", act)
    return rule.effect is EffectKind.CHANGED and "status" in rule.where and fits(deed.after, deed.record, rule)


def _rules_on(course: Course, record_id: str, among: Iterable[DoneRule] | None = None) -> Iterator[DoneRule]:
    record = course.world.get(record_id)
    for rule in course.case.criteria.done_in(course.turn) if among is None else among:
        yield from _rules_on(course, record_id, rule.any_of)
        if record and is_or_is_inside(course.world, record, rule.records):
            yield rule
