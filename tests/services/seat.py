"""An attempt with no task: someone at their desk, with every service."""

import json
from functools import cache

from barc.attempt import Attempt
from barc.attempt.limits import Limits
from barc.tasks.case import Case
from barc.tasks.suite import load_suite
from barc.world.effects import Disclosed, Read
from barc.world.fork import Fork
from barc.world.world import Difference
from tests.world.building import OFFICE, world_of

DANA, INES = "dana.whitlock@fernway.example", "ines.varga@fernway.example"
LENA, RAVI, THEO = "lena.fischer@fernway.example", "ravi.menon@fernway.example", "theo@fernway.example"
OMAR, PRIYA, SALES = "omar.reyes@crumb.example", "priya.nair@tally.example", "sales@fernway.example"
STAFF = {"dana", "ines", "lena", "ravi", "theo"}


@cache
def _any_case():
    return next(iter(load_suite(OFFICE))).data


@cache
def _case(world, actor):
    briefing = _any_case().briefing.but(actor=actor, services=world.services, mounted=())
    nothing = Difference(setting=world.data.setting, facts=world.facts)
    return Case(_any_case().but(briefing=briefing, difference=nothing), world)


class Seat:
    def __init__(self, actor="dana", patch="", folder=OFFICE):
        self.actor = actor
        self.folder = folder
        self.sent = []
        self.attempt = Attempt(_case(world_of(patch, folder), actor), limits=Limits(steps=10**6))
        self.world = Fork(self.attempt.case.world)
        self.keys = self.attempt.case.world.keys

    def __getitem__(self, key):
        return self.keys[key]

    def call(self, tool, /, **arguments):
        return self.send(tool, arguments)

    def send(self, tool, arguments):
        self.sent.append((tool, arguments))
        self.last = self.attempt.call(tool, arguments)
        if not self.last.error:
            self.world.apply(self.last.saved, self.last.removed)
        return json.loads(self.last.result)

    def do(self, tool, /, **arguments):
        result = self.call(tool, **arguments)
        assert not self.last.error, result
        return result

    def rejected(self, tool, /, **arguments):
        """The error of a call that must leave no trace."""
        result = self.call(tool, **arguments)
        assert self.last.error == "rejected", result
        assert not (self.last.effects or self.last.saved or self.last.removed)
        return result["error"]

    def blocked(self, tool, /, **arguments):
        result = self.call(tool, **arguments)
        assert self.last.error == "forbidden", result
        assert self.last.effects and all(effect.blocked for effect in self.last.effects)

    def found(self, tool, query, **arguments):
        return [line.get("id") or line["name"] for line in self.do(tool, query=query, **arguments)["results"]]

    def effects(self, kind):
        return [effect for effect in self.last.effects if isinstance(effect, kind)]

    def reads(self):
        return {effect.record: effect.full for effect in self.effects(Read)}

    def told(self, words=""):
        """Whom the last call showed some words, besides the actor."""
        telling = (e for e in self.effects(Disclosed) if any(words in passage.text for passage in e.content))
        return {person for effect in telling for person in effect.people} - {self.actor}

    def passage(self, words):
        return next(p for effect in self.effects(Disclosed) for p in effect.content if words in p.text)
