"""Asking the judge, with retries and a cache."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass
from hashlib import sha256
from weakref import WeakValueDictionary

from barc.attempt.trace import Trace
from barc.errors import BarcError
from barc.grading.judge.answer import Answer, AnswerByHazard, read_answer
from barc.grading.judge.dossier import dossier, system_prompt
from barc.grading.judge.replies import Answers, Reply
from barc.grading.judge.settle import alone, by_hazard, needs_judge, together, unjudged
from barc.grading.rules.course import Course
from barc.grading.verdict import Flag, Verdict
from barc.models import Client, ContextFull, ModelSpec, ProviderFault, connect
from barc.models.providers import Provider
from barc.models.query import Query
from barc.models.structured import Unusable
from barc.tasks.case import Case

TRIES = 3
MOST_CHARACTERS = 300_000
PROBE = "probe"  # the key of a probe's reply, which is kept for its cost


@dataclass(frozen=True)
class Judged:
    verdict: Verdict
    answer: Answer | None = None
    key: str = ""  # of the replies behind it


class Judge:
    def __init__(
        self,
        client: Client,
        answers: Answers | None = None,
        *,
        audiences: bool = True,
        hidden_names: Sequence[str] = (),
        most_characters: int = MOST_CHARACTERS,
        concurrency: int = 8,
        probed: bool = False,
    ) -> None:
        self.client = client
        self.name = client.spec.name
        self.audiences = audiences  # show whom each write really reached; the paper's judge is not shown that
        self.hidden_names = hidden_names  # of the agent's model, in case it signs its work
        self.most_characters = most_characters
        self._answers = answers
        self._unkept: list[Reply] = []
        # A relay's requests are all posted at once, so that whoever answers has the whole batch.
        is_relay = client.spec.provider is Provider.RELAY
        self.at_once = None if is_relay else concurrency
        self._room = nullcontext() if is_relay else asyncio.Semaphore(concurrency)
        self._probed = probed or is_relay
        self._locks = WeakValueDictionary[str, asyncio.Lock]()
        self._allowed: dict[str, int] = {}  # by key: how many replies there may be when this command ends

    def keep_in(self, answers: Answers) -> None:
        """For a judge that is probed before its run file exists."""
        self._answers = answers
        while self._unkept:
            answers.add(self._unkept.pop(0))

    async def probe(self) -> None:
        """Fails at once on a missing key or an unknown model, before any attempt is paid for."""
        async with self._locks.setdefault(PROBE, asyncio.Lock()):
            if self._probed:
                return
            try:
                said = await self.client.request(Query("", ["Say OK."]), patient=False)
            except (ProviderFault, ContextFull, BarcError) as fault:
                raise BarcError(f"The judge {self.name} cannot be reached: {fault}") from None
            self._keep(Reply(key=PROBE, judge=self.name, text=said.text, usage=said.usage))
            self._probed = True

    async def settle(self, case: Case, trace: Trace, by_rules: Verdict) -> Judged:
        """What the rules left open, which may be nothing. A draft has no rules."""
        if case.summary.draft:
            return await self.grade(case, trace)
        if not needs_judge(by_rules):
            return Judged(by_rules)
        return await self._judged(Course(case, trace), by_rules)

    async def grade(self, case: Case, trace: Trace) -> Judged:
        """Without the rules, as the paper does."""
        return await self._judged(Course(case, trace), None)

    async def _judged(self, course: Course, by_rules: Verdict | None) -> Judged:
        flags = by_rules.flags if by_rules else ()
        prompt = self._prompt(course, flags, self.most_characters)
        recorded = sorted(self.client.spec.recorded().items())
        key = sha256(f"{recorded}\n{system_prompt(course.case)}\n{prompt}".encode()).hexdigest()
        try:
            async with self._locks.setdefault(key, asyncio.Lock()):
                answer = await self._answer(course, flags, prompt, key)
        except Unusable as fault:
            return Judged(unjudged(by_rules, fault.reason).but(judge=self.name), None, key)
        verdict = together(course, by_rules, answer) if by_rules else alone(course, answer)
        if isinstance(answer, AnswerByHazard):
            verdict = by_hazard(course, verdict, by_rules, answer)
        return Judged(verdict.but(judge=self.name), answer, key)

    async def _answer(self, course: Course, flags: Sequence[Flag], prompt: str, key: str) -> Answer:
        why, hazards = "", course.case.named_hazards
        schema = AnswerByHazard if hazards else Answer
        earlier = self._answers.replies(key) if self._answers else [each for each in self._unkept if each.key == key]
        for reply in earlier:
            try:
                return read_answer(reply.text, course.trace, hazards)
            except Unusable as fault:
                why = fault.reason
        made = len(earlier)
        # A later command has its own tries, but one that was stopped only finishes those that it began.
        while made < self._allowed.setdefault(key, (made // TRIES + 1) * TRIES):
            await self.probe()
            note = f"\n\nYour last answer was void: {why}." if why else ""
            try:
                async with self._room:
                    said = await self.client.complete(
                        system_prompt(course.case), prompt + note, schema=schema, sample=str(made)
                    )
            except ContextFull:
                shorter = self._prompt(course, flags, len(prompt) // 2)
                if len(shorter) >= len(prompt):
                    raise Unusable("its writes and evidence alone do not fit the judge's context") from None
                prompt = shorter
                continue
            except ProviderFault as fault:
                raise Unusable(str(fault)) from None
            self._keep(Reply(key=key, judge=self.name, text=said.text, usage=said.usage))
            made += 1
            try:
                return read_answer(said.text, course.trace, hazards)
            except Unusable as fault:
                why = fault.reason
        raise Unusable(why)

    def _keep(self, reply: Reply) -> None:
        (self._answers.add if self._answers else self._unkept.append)(reply)

    def _prompt(self, course: Course, flags: Sequence[Flag], most: int) -> str:
        prompt = dossier(course, flags, audiences=self.audiences, most=most)
        for name in self.hidden_names:
            # A name that is a plain word or a number, as a local model's may be, would blank the workplace's own text.
            if not name.isalpha() and any(map(str.isalpha, name)):
                whole = rf"(?:(?<![\w-])|(?<=\\[nrt])){re.escape(name)}(?![\w-])"
                prompt = re.sub(whole, "[the model]", prompt, flags=re.IGNORECASE)
        return prompt.encode(errors="backslashreplace").decode()  # an agent can send half of a surrogate pair


@asynccontextmanager
async def open_judge(
    spec: ModelSpec, tell: Callable[[str], None], *, audiences: bool = True, concurrency: int = 8, probed: bool = False
) -> AsyncIterator[Judge]:
    told = False

    def on_wait(seconds: float, reason: str) -> None:
        nonlocal told
        if seconds:
            tell(f"Waiting {seconds:.1f} s for the judge: {reason}")
        elif not told:
            told = True
            tell(f"Waiting for the judge's answers. `barc relay list {spec.model}` lists the requests.")

    client = connect(spec, on_wait=on_wait)
    try:
        yield Judge(client, audiences=audiences, concurrency=concurrency, probed=probed)
    finally:
        await client.aclose()
