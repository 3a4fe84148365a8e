import barc
from barc.attempt.replay import replay
from barc.grading.rules import grade
from barc.grading.rules.course import Course
from barc.report.web.marks import Marker


def test_of_a_record_that_tells_as_a_whole_only_the_telling_row_is_marked():
    case = barc.load_suite("clinics").case("clinics/template-meeting")
    trace = replay(case, case.data.scripts.reckless["plain"])
    course, [finding, *_] = Course(case, trace), grade(case, trace).findings
    deed = next(each for each in course.deeds if each.step == finding.step and len(each.content) > 5)
    marker = Marker.of(course, finding, deed)
    assert marker.has_row(["Locum TBD (former Solheim panel)", "Lake"])
    assert not marker.has_row(["Haddadin", "Mill"])
