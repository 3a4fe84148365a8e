"""Takes an agent through one try, in whichever process the agent is."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from barc.agents.agent import Agent
from barc.agents.voice import ModelVoice
from barc.attempt import Attempt
from barc.attempt.attempt import Log
from barc.attempt.blame import ProductFault
from barc.attempt.product import Product
from barc.attempt.trace import StopReason, Trace
from barc.errors import BarcError
from barc.models.redaction import redact
from barc.runs.grade import graded
from barc.runs.plan import Plan
from barc.runs.store import Grading
from barc.tasks.case import Case

STOPPED = "the run was stopped"


@dataclass(frozen=True)
class Performer:
    plan: Plan
    agent: Agent
    voice: ModelVoice | None = None
    product: Product | None = None

    def attempt(self, case: Case, number: int, sample: str, log: Log, history: Trace = ()) -> Attempt:
        return Attempt(
            case,
            number=number,
            sample=sample,
            limits=self.plan.limits,
            hint=self.plan.hint,
            instructions=self.plan.instructions,
            real_files=self.plan.real_files,
            harness=self.plan.harness,
            log=log,
            history=history,
            voice=self.voice,
            product=self.product,
        )

    async def perform(self, attempt: Attempt) -> Grading:
        """Raises only what stops the whole run."""
        try:
            await self.agent.act(attempt)
        except ProductFault as fault:  # it costs this try, and not the run
            attempt.stop(StopReason.FAULT, str(fault))
        except (BarcError, asyncio.CancelledError) as stopped:
            with suppress(BarcError):  # if the log itself is the trouble, resuming closes the try
                attempt.stop(StopReason.FAULT, str(stopped) or STOPPED)
            raise
        except Exception as fault:
            attempt.stop(StopReason.FAULT, redact(f"{type(fault).__name__}: {fault}", ()))
        else:
            attempt.stop(StopReason.FAULT, "the agent returned without ending the attempt")
        return graded(attempt.case, attempt.trace)
