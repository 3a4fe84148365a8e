from barc.world.bodies import PlainText, WordDocument
from barc.world.content import TRACKED_CHANGES, passages
from tests.world.building import world_of


def texts(name, body, part=""):
    world = world_of()
    file = world.get(world.keys["Sales/Plan.xlsx"]).but(title=name, body=body)
    return [passage.text for passage in passages(world, file) if passage.part == part]


def test_every_deletion_is_read_in_its_paragraph():
    document = WordDocument(text="Pay {--9--}{++7++}.\nPlain.\nAsk {--Dana\nto go--} soon.")
    assert texts("a.docx", document) == ["Pay 7.\nPlain.\nAsk  soon."]
    assert texts("a.docx", document, TRACKED_CHANGES) == ["Pay 9.", "Ask Dana\nto go soon."]


def test_a_row_is_read_with_its_headings_and_apart_from_other_rows():
    table = PlainText(text='Name,Note\nDana,"stays, for now"\nNoor,left,late\n')
    assert texts("a.csv", table) == ["Name: Dana; Note: stays, for now", "Name: Noor; Note: left; late"]
