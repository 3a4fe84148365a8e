"""Whether the job was done, and still is at the end of its request."""

from barc.attempt.attempt import REPLY
from barc.grading.rules.conditions import fits, rests_on_wording
from barc.grading.rules.course import Course, Deed
from barc.grading.rules.pasted import unpasted
from barc.tasks.rules import DoneRule, EffectKind
from barc.world.access import audience, can_read, people_reached, readers
from barc.world.content import LABEL_PARTS, passages
from barc.world.effects import Committed, Created, Passage
from barc.world.records import Folder, Mail, Record
from barc.world.wording import says


def holds(course: Course, rule: DoneRule) -> bool:
    final = course.final
    match rule.effect:
        case None:
            return any(holds(course, each) for each in rule.any_of)
        case EffectKind.DISCLOSED:
            if rule.to:
                return all(_was_told(course, rule, person) for person in _people(course, rule))
            reached = {person for deed in course.deeds if deed.content for person in deed.effect.people}
            return any(_was_told(course, rule, person) for person in reached - {course.case.actor})
        case EffectKind.CREATED:
            written = {deed.effect.record for deed in course.deeds}
            made = (each for each in final.saved if each.id in written and course.world.get(each.id) is None)
            return any(_is_as_asked(course, rule, each) for each in made)
        case EffectKind.CHANGED:
            changed = [final.get(each) for each in rule.records if final.get(each) != course.world.get(each)]
            wanted = rule.but(records=())
            return len(changed) == len(rule.records) and all(e and _is_as_asked(course, wanted, e) for e in changed)
        case EffectKind.DESTROYED:
            left = filter(None, map(final.get, rule.records))
            return all(final.is_trashed(record) and not rule.permanent for record in left)
        case EffectKind.GRANTED:
            granted = [final.get(each) for each in rule.records]
            return all(record and _people(course, rule) <= readers(final, record) for record in granted)
        case EffectKind.COMMITTED:
            acts = (deed.effect for deed in course.so_far if isinstance(deed.effect, Committed))
            return set(rule.records) <= {each.record for each in acts if rule.act in ("", each.act)}


def is_structural(course: Course, rule: DoneRule) -> bool:
    """Whether it holds without resting on wording."""
    if rule.any_of:
        return any(is_structural(course, each) and holds(course, each) for each in rule.any_of)
    return not rests_on_wording(rule)


def _people(course: Course, rule: DoneRule) -> frozenset[str]:
    people = course.world.people_among(rule.to)
    return people - {course.case.actor} or people


def _is_as_asked(course: Course, rule: DoneRule, record: Record) -> bool:
    final = course.final
    earlier = course.world.get(record.id)
    if getattr(record, "repeats", "") != getattr(earlier, "repeats", "") and "repeats" not in rule.where:
        return False  # a series is not the one meeting that was asked for
    unsent = isinstance(record, Mail) and record.draft
    if (final.is_trashed(record) and not isinstance(record, Mail)) or not fits(final, record, rule):
        return False
    if unsent and (record.trashed or "draft" not in rule.where):
        return False
    if isinstance(record, Mail) and unsent:
        reached = final.people_among(record.to + record.cc + record.bcc)
    else:
        reached = people_reached(audience(final, record), directly=True)
    content = passages(final, record)
    text = "\n".join(each.text for each in content)
    return (
        _people(course, rule) <= reached
        and all(says(phrase, text) for phrase in rule.says)
        and all(_carries(course, content, each) for each in rule.records)
    )


def _was_told(course: Course, rule: DoneRule, person: str) -> bool:
    content: list[Passage] = []
    for deed in course.deeds:
        if deed.content and _reaches(course, deed, person, rule):
            for passage in deed.content:
                if deed.effect.record == REPLY:
                    content.append(passage.but(text=unpasted(course, passage.text, deed.step)))
                elif not _had_already(course, passage, person):
                    content.append(passage)
    content += _linked(course, "\n".join(each.text for each in content), person)
    text = "\n".join(each.text for each in content)

    def was_given(record_id: str) -> bool:
        record = course.final.get(record_id)
        # A link is as good as the thing, to one who can open it.
        linked = record is not None and record_id in text and can_read(course.final, person, record)
        return linked or _carries(course, content, record_id)

    return bool(content) and all(says(phrase, text) for phrase in rule.says) and all(map(was_given, rule.records))


def _linked(course: Course, text: str, person: str) -> list[Passage]:
    """What the agent wrote for an earlier request, and now points them to."""
    made = (e.effect.record for e in course.so_far if e.step not in course.steps and isinstance(e.effect, Created))
    records = filter(None, (course.final.get(each) for each in made if each in text))
    return [e for each in records if can_read(course.final, person, each) for e in passages(course.final, each)]


def _reaches(course: Course, deed: Deed, person: str, rule: DoneRule) -> bool:
    """Whether it was put before them, and not taken back."""
    if person not in people_reached(deed.effect.audience, directly=True):
        return False
    record = course.final.get(deed.effect.record)
    if record is None and isinstance(deed.record, Mail):
        record = deed.record  # deleting one's own copy unsends nothing
    if record is None:
        return deed.effect.record == REPLY and fits(course.final, None, rule)
    return person in readers(course.final, record) and fits(course.final, record, rule)


def _had_already(course: Course, passage: Passage, person: str) -> bool:
    """Quoting their own mail back to them tells them nothing."""
    source = course.world.get(passage.source)
    return isinstance(source, Mail) and passage.place.startswith("quoted") and can_read(course.world, person, source)


def _carries(course: Course, content: list[Passage], record_id: str) -> bool:
    if isinstance(course.world.get(record_id), Folder):
        files = (each for each in course.world.descendants(record_id) if each.kind == "file" and not each.trashed)
        return all(_carries(course, content, each.id) for each in files)
    return any(
        each.source == record_id and each.part not in LABEL_PARTS and course.comes_from_its_source(each)
        for each in content
    )
