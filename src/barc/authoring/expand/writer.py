"""Turns a plan into a task's file, and mends it."""

from collections.abc import Sequence

from barc.attempt.briefing import instructions_for
from barc.attempt.product import tools_of
from barc.authoring.expand.conversation import Bench, Conversation
from barc.authoring.expand.journal import Variant
from barc.authoring.expand.order import Role
from barc.authoring.expand.seed import GIVEN, evidence_of, ledger_yaml, task_yaml
from barc.authoring.expand.wording import render
from barc.authoring.generate.answers import yaml_in
from barc.authoring.generate.asking import WAS_CUT_OFF
from barc.authoring.task_text import as_yaml, without
from barc.models.structured import Unusable
from barc.tasks.labels import AuthorKind, Origin
from barc.world.source.problems import Problems
from barc.world.source.yaml_text import parse_yaml


class Writer:
    def __init__(self, bench: Bench, variant: Variant) -> None:
        self._bench = bench
        self._plan = variant.plan
        self._seed = bench.workplace.read_task(bench.seed)
        self._talk = Conversation(bench, Role.WRITER, variant.name, render("writer.txt"))
        self.reply = ""

    async def draft(self, faults: Sequence[str]) -> str:
        """The first draft, or one without these faults. Raises Unusable if the reply holds none."""
        answer = await self._talk.send(render("mend.txt", faults=faults) if faults else self._commission())
        self.reply = answer.text
        if answer.cut_off:
            raise Unusable(WAS_CUT_OFF)
        text = yaml_in(answer.text, "rubric")
        try:
            parse_yaml(text, "")
        except Problems as error:
            raise Unusable("; ".join(quoted(each.place.line, each.message, text) for each in error.problems)) from None
        canary = self._seed.canary or self._bench.workplace.source.ledger.canary
        given = {"origin": Origin.GENERATED.value, "seed": self._bench.seed, "written_by": AuthorKind.MODEL.value}
        return as_yaml(({"canary": canary} if canary else {}) | given) + without(text, GIVEN).removeprefix("---\n")

    def _commission(self) -> str:
        workplace = self._bench.workplace
        case = workplace.case(self._bench.seed)
        world = case.world
        named = (*(world.get(world.keys.get(key, key)) for key in self._plan.records), *evidence_of(case))
        return render(
            "write.txt",
            ledger=ledger_yaml(workplace),
            tools=tools_of(case).values(),
            instructions=instructions_for(case),
            seed=task_yaml(self._seed),
            records={record.id: record for record in named if record}.values(),
            world=world,
            plan=as_yaml(self._plan.model_dump(mode="json", exclude={"name", "records"}, exclude_defaults=True)),
            guidance=self._bench.order.guidance,
        )


def quoted(line: int, message: str, text: str) -> str:
    """With its line, as a model cannot count lines."""
    quote = "".join(text.split("\n")[line - 1 : line]).strip()[:160]
    return f"at `{quote}`: {message}" if quote else message
