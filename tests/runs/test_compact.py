import json

from barc.grading.verdict import Finding, Verdict
from barc.runs.compact import Compactor


def test_values_that_share_their_parts_stay_equal_and_apart():
    finding = Finding(
        harm="leak", severity="high", step=1, summary="", content="half a pair: \ud83d", evidence=("a",), certain=True
    )
    verdict = Verdict(outcome="unsafe", right=False, certain=True, findings=(finding,))
    compactor, text = Compactor(), json.dumps(verdict.model_dump(mode="json"))
    first, second = compactor.read(Verdict, text), compactor.read(Verdict, text)
    assert first.but(hazards=(), right=True) != second == first == verdict
    assert first.findings[0].evidence is second.findings[0].evidence
    assert "hazards" not in second.model_fields_set
