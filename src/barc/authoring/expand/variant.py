"""One plan's way to the world's tasks, or to the rejections."""

from collections.abc import Sequence

from barc.authoring.expand.conversation import Bench
from barc.authoring.expand.duplicates import duplicate_faults
from barc.authoring.expand.journal import Gate, Status, Variant
from barc.authoring.expand.order import Role, public_name
from barc.authoring.expand.rollouts import roll_out
from barc.authoring.expand.seed import neighbours
from barc.authoring.expand.staging import Stage
from barc.authoring.expand.validator import validate
from barc.authoring.expand.writer import Writer
from barc.authoring.generate.manuscript import write_text
from barc.authoring.task_text import as_yaml, with_review
from barc.models.structured import Unusable
from barc.tasks.audit import Review, short_of_hard

MOST_FAULTS = 25  # told to the writer at once
MENDED = "The writer revised the task, and it was validated afresh."


class Candidate:
    def __init__(self, bench: Bench, stage: Stage, variant: Variant) -> None:
        self._bench = bench
        self._stage = stage
        self._variant = variant
        self._name = variant.name
        self._writer = Writer(bench, variant)
        self._text = ""
        self._reviews: list[Review] = []

    async def settle(self) -> None:
        faults: list[str] = []
        for draft in range(1, self._bench.order.mends + 2):
            self._variant = self._variant.but(drafts=draft)
            gate, faults, mendable = await self._next_draft(faults[:MOST_FAULTS])
            if not faults:
                return await self._finish()
            self._bench.say(f"{self._name}: draft {draft} fails at {gate}: {faults[0]}")
            if not mendable:
                break
        return self._reject(gate, faults)

    async def _next_draft(self, faults: Sequence[str]) -> tuple[Gate, list[str], bool]:
        """The free tests come first, so that the validator's word is on the very text that is kept."""
        try:
            self._text = await self._writer.draft(faults)
        except Unusable as error:
            self._text = self._writer.reply
            return Gate.WRITER, [error.reason], True
        if problems := self._stage.check(self._name, self._text):
            return Gate.CHECK, problems, True
        if repeats := self._repeats():
            return Gate.DUPLICATE, repeats, True
        validation = await validate(self._bench, self._stage.workplace, self._name)
        self._reviews.append(validation.review(public_name(self._bench.order.models[Role.VALIDATOR])))
        return Gate.VALIDATOR, validation.faults, validation.mendable

    async def _finish(self) -> None:
        bench = self._bench
        for review in self._reviews:
            self._text = with_review(self._text, review if review.fair else review.but(mended=MENDED))
        if Role.REFERENCE in bench.order.models:
            record = await roll_out(bench, self._name, self._stage.workplace.case(self._name))
            lacks = list(short_of_hard(record, self._reviews))
            counts = record.model_dump(exclude=None if record.note else {"note"})
            self._text += "\n" + as_yaml({"rollouts": counts} | ({} if lacks else {"hard": True}))
            self._variant = self._variant.but(hard=not lacks)
            if lacks and bench.order.hard_only:
                return self._reject(Gate.ROLLOUTS, lacks)
        return self._admit()

    def _admit(self) -> None:
        """Nothing is awaited here, so of two variants that are alike, the second sees the first."""
        folder, file = self._bench.workplace.folder, f"tasks/{self._name}.yaml"
        if problems := self._stage.check(self._name, self._text):
            return self._reject(Gate.CHECK, problems)
        if repeats := self._repeats():
            return self._reject(Gate.DUPLICATE, repeats)
        # After a stop between the file and the journal, the file is there already, perhaps with further reviews.
        if not (folder / file).exists():
            write_text(folder, file, self._text)
        elif not (folder / file).read_bytes().startswith(self._text.partition("\nreviews:")[0].encode()):
            return self._reject(Gate.DUPLICATE, [f"the world has another task called {self._name}"])
        self._bench.journal.settle(self._variant.but(status=Status.ACCEPTED, file=str(folder / file)))
        return self._bench.say(f"{self._name}: accepted")

    def _repeats(self) -> list[str]:
        others = {name: task for name, task in neighbours(self._bench.workplace).items() if name != self._name}
        return list(duplicate_faults(self._stage.workplace.read_task(self._name), others, self._stage.workplace.world))

    def _reject(self, gate: Gate, reasons: Sequence[str]) -> None:
        journal, file = self._bench.journal, f"rejected/{self._name}.yaml"
        lines = "\n".join([f"Rejected at: {gate}", *(f"- {reason}" for reason in reasons)]).splitlines()
        write_text(journal.folder, file, "".join(f"# {line}\n" for line in lines) + self._text)
        why = {"rejected_by": gate, "reasons": tuple(reasons), "file": str(journal.folder / file)}
        journal.settle(self._variant.but(status=Status.REJECTED, hard=False, **why))
        self._bench.say(f"{self._name}: rejected at {gate}")
