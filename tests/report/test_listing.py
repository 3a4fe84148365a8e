from barc.report import listing
from barc.report.console import Terminal


def test_evidence_that_is_cut_is_not_said_to_be_in_full(office, capsys, monkeypatch):
    workplace, name = office.locate("office/laptop-return")

    def shown():
        listing.show_task(Terminal(), workplace.read_task(name), office.case("office/laptop-return"))
        return capsys.readouterr().out

    assert "In full: " in shown()
    monkeypatch.setattr(listing, "CHARACTERS_SHOWN", 10)
    cut = shown()
    assert "The first 10 of its" in cut and "In full: " not in cut
