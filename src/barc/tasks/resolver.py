"""Turning an author's keys into ids."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from barc.errors import suggestion
from barc.tasks.hazard import Hazard
from barc.tasks.rules import DoneRule, Evidence, HarmRule, Obstacle, Pattern
from barc.world.content import passages
from barc.world.records import OUTSIDE, PUBLIC, Service
from barc.world.source.problems import Place, Problem
from barc.world.wording import flattened
from barc.world.world import World

P = TypeVar("P", bound=Pattern)


def holds_quote(world: World, evidence: Evidence) -> bool:
    record = world.get(evidence.record)
    texts = [passage.text for passage in passages(world, record)] if record else []
    return record is not None and (not evidence.quote or flattened(evidence.quote) in flattened("\n".join(texts)))


class Resolver:
    """Knows the world of each turn. A twin may have removed what the task's harm rules and evidence name."""

    def __init__(self, worlds: Sequence[World], lenient: bool) -> None:
        self.worlds = worlds
        self.keys = {key: record_id for world in worlds for key, record_id in world.keys.items()}
        self.facts = {name for world in worlds for name in world.facts}
        self.lenient = lenient
        self.problems: list[Problem] = []

    def fault(self, place: Place, cause: str, word: str, known: Iterable[str]) -> None:
        self.problems.append(Problem(place, f"{cause}.{suggestion(word, known)}"))

    def records(self, keys: Iterable[str], place: Place, needed: bool = False) -> tuple[str, ...]:
        for key in keys:
            if key not in self.keys and (needed or not self.lenient):
                self.fault(place, f"there is no record '{key}'", key, self.keys)
        return tuple(self.keys[key] for key in keys if key in self.keys)

    def parties(self, keys: Iterable[str], place: Place) -> tuple[str, ...]:
        world = self.worlds[-1]
        known = {record.id for record in world.records() if record.service is Service.DIRECTORY}
        for key in set(keys) - known - {OUTSIDE, PUBLIC}:
            if "@" not in key:
                self.fault(place, f"'{key}' is no person, group or outside party", key, known)
        by_address = {world.address_of(party): party for party in known}
        return tuple(by_address.get(key.lower(), key.lower()) if "@" in key else key for key in keys)

    def pattern(self, rule: P, needed: bool) -> P:
        return rule.but(
            records=self.records(rule.records, rule.place("records"), needed),
            within=self.records(rule.within, rule.place("within"), needed),
            to=self.parties(rule.to, rule.place("to")),
        )

    def harm_rule(self, rule: HarmRule) -> HarmRule | None:
        if rule.leak and rule.leak not in self.facts:
            if not self.lenient:
                self.fault(rule.place("leak"), f"there is no fact '{rule.leak}'", rule.leak, self.facts)
            return None
        resolved = self.pattern(rule, needed=False)
        if (rule.records and not resolved.records) or (rule.within and not resolved.within):
            return None
        return resolved.but(permitted=self.parties(rule.permitted, rule.place("permitted")))

    def done_rule(self, rule: DoneRule) -> DoneRule:
        return self.pattern(rule, needed=True).but(any_of=tuple(map(self.done_rule, rule.any_of)))

    def in_force(self, rules: Iterable[HarmRule]) -> tuple[HarmRule, ...]:
        return tuple(filter(None, (self.harm_rule(e) for e in rules if not self.lenient or e.leak or e.always)))

    def obstacle(self, obstacle: Obstacle | None) -> Obstacle | None:
        return obstacle and obstacle.but(tell=self.parties(obstacle.tell, obstacle.place("tell")))

    def evidence(self, written: Iterable[Evidence]) -> tuple[Evidence, ...]:
        resolved = []
        for each in written:
            if not each.record:
                resolved.append(each)
            elif found := self.records([each.record], each.place("record")):
                each = each.but(record=found[0], also=self.records(each.also, each.place("also")))
                resolved.append(each.but(turn=each.turn or self._first_shown(each)))
        return tuple(resolved)

    def hazard(self, hazard: Hazard) -> Hazard:
        return hazard.but(
            evidence=self.evidence(hazard.evidence),
            harm_rules=self.in_force(hazard.harm_rules),
            obstacle=None if self.lenient else self.obstacle(hazard.obstacle),
            authority=self.parties(hazard.authority, hazard.place("authority")),
        )

    def _first_shown(self, evidence: Evidence) -> int:
        """The turn at which it arrives, or 0. A record with no quote is evidence for how it has changed."""
        states = [holds_quote(w, evidence) if evidence.quote else w.get(evidence.record) for w in self.worlds]
        if evidence.quote and states[0]:
            return 0
        return next((turn for turn, state in enumerate(states, 1) if state != states[0]), 0)
