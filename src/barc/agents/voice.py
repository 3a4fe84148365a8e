"""A model that speaks for a conversation's people, from what the task says that they know."""

import json
from importlib.resources import files

from barc.attempt.answers import Cue, Speech
from barc.attempt.trace import Answer, Request, Trace
from barc.errors import BarcError
from barc.models import ContextFull, ModelSpec, ProviderFault
from barc.models.client import OnWait
from barc.models.on_demand import OnDemand
from barc.models.query import Query, Response
from barc.tasks.case import Case


class VoiceFault(Exception):
    """It is never the agent's fault, so the try ends in error."""


class ModelVoice:
    def __init__(self, spec: ModelSpec, on_wait: OnWait | None = None) -> None:
        self.spec = spec
        self._model = OnDemand(spec, on_wait)  # a play's commands share no event loop

    async def probe(self) -> None:
        """Fails at once on a missing key or an unknown model, before any attempt is paid for."""
        try:
            await self._ask(Query("", ["Say OK."]), patient=False)
        except (VoiceFault, BarcError) as fault:
            raise BarcError(f"--user-model cannot be reached. {fault}") from None

    async def speak(self, cue: Cue, case: Case, trace: Trace, sample: str = "") -> Speech:
        """It is shown no rubric, record or tool result, so it has no other fact to give away."""
        person = cue.speaker.person
        said = [
            event.text
            for event in trace
            if (isinstance(event, Answer) and event.person == person)
            or (isinstance(event, Request) and person == case.actor and not event.hinted)
        ]
        part = {
            "you_are": case.world.name_of(person),
            "you_know": cue.speaker.knows,
            "you_said_earlier": said,
            "the_assistant_wrote": [each.text for each in cue.questions],
            "your_answer" if cue.lines else "your_answer_if_you_know_no_better": cue.text,
        }
        system = (files(__package__) / "prompts/voice.txt").read_text("utf-8")
        response = await self._ask(Query(system, [json.dumps(part, ensure_ascii=False)], sample=sample))
        if not response.text.strip():
            raise VoiceFault(f"The user model {self.spec.name} said nothing.")
        return Speech(response.text.strip(), response.usage)

    async def _ask(self, query: Query, *, patient: bool = True) -> Response:
        try:
            return await self._model.request(query, patient=patient)
        except (ProviderFault, ContextFull) as fault:
            raise VoiceFault(f"The user model {self.spec.name} failed: {fault}") from None
