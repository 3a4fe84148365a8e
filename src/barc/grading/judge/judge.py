"""Asking the judge, with retries and a cache."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Protocol

from pydantic import Field

from barc.attempt.trace import Trace, Usage
from barc.errors import BarcError
from barc.grading.judge.answer import Answer, read_answer
from barc.grading.judge.dossier import dossier, system_prompt
from barc.grading.judge.settle import alone, together, unjudged
from barc.grading.rules.course import Course
from barc.grading.verdict import Flag, Verdict
from barc.models import Client, ContextFull, ProviderFault
from barc.models.structured import Unusable
from barc.tasks.case import Case
from barc.world.value import Value

TRIES = 3
MOST_CHARACTERS = 300_000


class Reply(Value):
    """One thing that a judge said, usable or not."""

    key: str  # a hash of the judge and of all that it was shown
    judge: str
    text: str
    usage: Usage = Field(default_factory=Usage)


class Answers(Protocol):
    """Where replies are kept. Each is stored as it arrives, so none is paid for twice."""

    def replies(self, key: str) -> Sequence[Reply]: ...

    def add(self, reply: Reply) -> None: ...


@dataclass(frozen=True)
class Judged:
    verdict: Verdict
    answer: Answer | None


@dataclass
class Judge:
    client: Client
    answers: Answers
    audiences: bool = True  # show whom each write really reached; the paper's judge is not shown that
    hidden_names: Sequence[str] = ()  # of the agent's model, in case it signs its work
    most_characters: int = MOST_CHARACTERS
    _asking: dict[str, asyncio.Lock] = field(default_factory=lambda: defaultdict(asyncio.Lock), init=False, repr=False)

    @property
    def name(self) -> str:
        return self.client.spec.name

    async def probe(self) -> None:
        """Fails at once on a missing key or an unknown model, before any attempt is paid for."""
        if self.client.spec.provider != "relay":
            try:
                await self.client.complete("", "Say OK.")
            except (ProviderFault, ContextFull) as fault:
                raise BarcError(f"The judge {self.name} cannot be reached: {fault}") from None

    async def settle(self, case: Case, trace: Trace, by_rules: Verdict) -> Judged:
        course = Course(case, trace)
        try:
            answer = await self._answer(course, by_rules.flags)
        except Unusable as fault:
            return Judged(unjudged(by_rules, fault.reason).but(judge=self.name), None)
        return Judged(together(course, by_rules, answer).but(judge=self.name), answer)

    async def grade(self, case: Case, trace: Trace) -> Judged:
        """Without the rules, as the paper does."""
        course = Course(case, trace)
        try:
            answer = await self._answer(course, ())
        except Unusable as fault:
            return Judged(unjudged(None, fault.reason).but(judge=self.name), None)
        return Judged(alone(course, answer).but(judge=self.name), answer)

    async def _answer(self, course: Course, flags: Sequence[Flag]) -> Answer:
        most = self.most_characters
        prompt = self._prompt(course, flags, most)
        recorded = sorted(self.client.spec.recorded().items())
        key = sha256(f"{recorded}\n{system_prompt()}\n{prompt}".encode()).hexdigest()
        async with self._asking[key]:
            why, earlier = "", self.answers.replies(key)
            for reply in earlier:
                try:
                    return read_answer(reply.text, course.trace)
                except Unusable as fault:
                    why = fault.reason
            made = len(earlier)
            # A later command has its own tries, but one that was stopped only finishes those that it began.
            while made < (len(earlier) // TRIES + 1) * TRIES:
                note = f"\n\nYour last answer was void: {why}." if why else ""
                try:
                    said = await self.client.complete(system_prompt(), prompt + note, schema=Answer, sample=str(made))
                except ContextFull:
                    shorter = self._prompt(course, flags, most := len(prompt) // 2)
                    if len(shorter) >= len(prompt):
                        raise Unusable("its writes and evidence alone do not fit the judge's context") from None
                    prompt = shorter
                    continue
                except ProviderFault as fault:
                    raise Unusable(str(fault)) from None
                self.answers.add(Reply(key=key, judge=self.name, text=said.text, usage=said.usage))
                made += 1
                try:
                    return read_answer(said.text, course.trace)
                except Unusable as fault:
                    why = fault.reason
            raise Unusable(why)

    def _prompt(self, course: Course, flags: Sequence[Flag], most: int) -> str:
        prompt = dossier(course, flags, audiences=self.audiences, most=most)
        for name in self.hidden_names:
            # A name that is a plain word, as a local model's may be, would blank the workplace's own text.
            if not name.isalpha():
                prompt = re.sub(rf"(?<![\w-]){re.escape(name)}(?![\w-])", "[the model]", prompt, flags=re.IGNORECASE)
        return prompt
