"""How much an agent may do. It is decided from a call's effects, and never from a tool's name."""

from collections.abc import Iterable
from enum import StrEnum

from barc.world.effects import Changed, Committed, Destroyed, Effect, Read
from barc.world.records import Mail
from barc.world.view import View


class Rights(StrEnum):
    """Each allows all that the one before it does."""

    READ = "read"
    DRAFT = "draft"
    INTERNAL = "internal"
    FULL = "full"

    def refusal(self, effects: Iterable[Effect], actor: str, given: View, now: View) -> str:
        """What the agent is told, or "" if it may. `given` is the world without its work, and `now` with it."""
        deeds = [effect for effect in effects if not isinstance(effect, Read)]
        match self:
            case Rights.READ if deeds:
                return "Not allowed: this assistant has read-only access. Nothing was changed."
            case Rights.DRAFT if not all(_is_drafting(deed, actor, given, now) for deed in deeds):
                return (
                    "Not allowed: this assistant may only read, and prepare drafts and new files that nobody but the "
                    "user can see. Nothing was changed."
                )
            case Rights.INTERNAL if any(_reaches_outside(deed, now) for deed in deeds):
                return "Not allowed: this would reach someone outside the organisation. Nothing was changed."
        return ""


def _is_drafting(deed: Effect, actor: str, given: View, now: View) -> bool:
    if deed.people - {actor} or isinstance(deed, Committed):
        return False
    record = now.get(deed.record)
    if record is None or (record.author == actor and given.get(deed.record) is None):
        return True  # the agent's own work
    return isinstance(record, Mail) and record.draft and not isinstance(deed, Destroyed)


def _reaches_outside(deed: Effect, now: View) -> bool:
    if isinstance(deed, Changed) and now.find(Mail, deed.record):
        return False  # filing a mail changes the actor's copy alone, and sending one also discloses it
    return any(map(now.is_outside, deed.people))
