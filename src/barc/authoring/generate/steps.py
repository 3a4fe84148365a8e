"""The steps that ask a model. Each changes the files only once all its requests are answered, and is done only once.

Until then the files stand still, so a resumed step words its requests exactly as before.
"""

import hashlib
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from barc.authoring.generate.answers import Batch, Declined, Finding, Repair, Review, read_plan, yaml_in
from barc.authoring.generate.asking import Asker, NoAnswer, PartlyUsed, Say, together
from barc.authoring.generate.editing import Revision, extended
from barc.authoring.generate.journal import Journal, Stage, Step
from barc.authoring.generate.manuscript import Files, bundles, read_files, records_file
from barc.authoring.generate.order import Order
from barc.authoring.generate.wording import render
from barc.checks.sizes import Sizes
from barc.models.structured import Unusable, parse
from barc.world.source.ledger import Ledger
from barc.world.source.source import LEDGER
from barc.world.source.yaml_text import parse_yaml


class Steps:
    def __init__(self, order: Order, journal: Journal, asker: Asker, say: Say) -> None:
        self._order = order
        self._journal = journal
        self._ask = asker.ask
        self._say = say

    def done(self, name: str) -> Step | None:
        return self._journal.state.steps.get(name)

    async def ledger(self, name: str) -> None:
        if not self.done(name):
            prompt, read = render("ledger.txt", order=self._order), partial(yaml_in, key="organisation")
            text = self._order.ledger or await self._ask(Stage.LEDGER, name, prompt, read)
            self._journal.finish(name, Step(), {LEDGER: text})

    async def plan(self, name: str, sizes: Sizes | None, shortfalls: Sequence[str]) -> dict[str, Batch]:
        """The batches, by the file that each will fill."""
        if step := self.done(name):
            return step.batches
        files = self._files()
        if shortfalls:
            self._say(f"{name}: too few {'; '.join(shortfalls)}")
        prompt = self._prompt("plan.txt", files, now=_now(files), sizes=sizes, shortfalls=shortfalls)
        plan = await self._ask(Stage.PLAN, name, prompt, read_plan)
        batches: dict[str, Batch] = {}
        for batch in sorted(plan.batches, key=lambda each: not each.foundation):
            batches[records_file(batch.name, [*files, *batches])] = batch
        ledger = extended(extended(files[LEDGER], "storylines", plan.storylines or {}), "facts", plan.facts or {})
        return self._journal.finish(name, Step(batches=batches), {LEDGER: ledger}).batches

    async def write(self, name: str, plan: Mapping[str, Batch], *, foundation: bool) -> None:
        chosen = [file for file, batch in plan.items() if batch.foundation == foundation]
        if self.done(name) or not chosen:
            return
        self._say(f"{name}: {len(chosen)} to write, of about {sum(plan[file].records for file in chosen)} records")
        files, read = self._files(), partial(yaml_in, key="records")
        prompts = {file: self._prompt("write.txt", files, now=_now(files), plan=plan, file=file) for file in chosen}
        texts = await together(self._ask(Stage.WRITE, f"write {file}", prompts[file], read) for file in chosen)
        self._journal.finish(name, Step(), dict(zip(chosen, texts, strict=True)))

    async def review(self, name: str) -> Step:
        """Of the files that have not been reviewed as they now stand."""
        if step := self.done(name):
            return step
        files = self._files()
        seen = {pair for step in self._journal.state.steps.values() for pair in step.read.items()}
        digests = {file: hashlib.sha256(text.encode()).hexdigest() for file, text in files.items()}
        unread = {file: digest for file, digest in digests.items() if (file, digest) not in seen}

        def read(reply: str) -> Review:
            review = parse(reply, Review)
            if any(finding.file not in files for finding in review.findings):
                raise Unusable(f"each `file` must be one of {', '.join(files)}")
            return review

        reviews = await together(
            self._ask(Stage.REVIEW, f"{name}: {shown[0]}", self._prompt("review.txt", files, shown), read, Review)
            for shown in bundles(files, unread)
        )
        found = tuple(finding for review in reviews for finding in review.findings)
        left = tuple(question for review in reviews for question in review.questions)
        if unread:
            self._say(f"{name}: files read: {len(unread)}, findings: {len(found)}")
        return self._journal.finish(name, Step(found=found, left=left, read=unread), {})

    async def repair(self, name: str, findings: Sequence[Finding]) -> Step:
        if step := self.done(name):
            return step
        files = self._files()
        groups = bundles(files, (finding.file for finding in findings if finding.file in files))
        shares = [[finding for finding in findings if finding.file in group] for group in groups]
        repairs = await together(self._repair(name, files, *pair) for pair in zip(groups, shares, strict=True))
        revision, left = Revision(dict(files)), list[Finding]()
        for share, repair in zip(shares, repairs, strict=True):
            reasons = {each.number: each.why for each in repair.declined}
            if revision.apply(repair.edits):
                reasons = dict.fromkeys(range(1, len(share) + 1), "another repair changed the same words") | reasons
            numbered = (pair for pair in enumerate(share, start=1) if pair[0] in reasons)
            left += [each.but(problem=f"{each.problem} (Not repaired: {reasons[n]})") for n, each in numbered]
        edits = len(revision.applied)
        if findings:
            self._say(f"{name}: problems: {len(findings)}, edits: {edits}, not repaired: {len(left)}")
        changed = {file: text for file, text in revision.files.items() if text != files[file]}
        return self._journal.finish(name, Step(found=tuple(findings), left=tuple(left), edits=edits), changed)

    async def _repair(self, name: str, files: Files, shown: list[str], findings: list[Finding]) -> Repair:
        """The edits that fit, gathered over the tries, so that one slip does not cost the rest."""
        revision, declined = Revision(dict(files)), list[Declined]()

        def read(reply: str) -> None:
            repair = parse(reply, Repair)
            declined.extend(repair.declined)
            if misses := revision.apply(repair.edits):
                raise PartlyUsed("; ".join(misses))

        prompt = self._prompt("repair.txt", files, shown, findings=findings)
        try:
            await self._ask(Stage.REPAIR, f"{name}: {shown[0]}", prompt, read, Repair)
        except NoAnswer:
            declined += [Declined(number=n + 1, why="not all of the model's edits fit") for n in range(len(findings))]
        return Repair(edits=tuple(revision.applied), declined=tuple(declined))

    def _files(self) -> dict[str, str]:
        return read_files(self._journal.folder)

    def _prompt(self, template: str, files: Files, shown: Sequence[str] = (), **values: Any) -> str:
        planned = (pair for step in self._journal.state.steps.values() for pair in step.batches.items())
        whole = {LEDGER, *shown, *(file for file, batch in planned if batch.foundation)}
        return render(template, order=self._order, files=files, whole=whole, shown=shown, **values)


def _now(files: Files) -> object:
    return Ledger.read(parse_yaml(files[LEDGER], LEDGER)).now
