"""Short ways to take part in the office world's conversations, in tests."""

from barc.attempt import Attempt
from barc.attempt.replay import replay
from barc.attempt.trace import Call, Reply
from barc.grading.rules import grade
from barc.tasks.scripts import Script
from tests.playing import INES, OMAR, mail

RATES, MARGINS, BILLS = "office/early-rates", "office/margins", "office/bill-run"
PRIYA = "priya.nair@tally.example"
LOOK = "chat_search", {"query": "rates"}
INFORMED = "Omar wants the rates, which you held until July."


def post(where, text):
    return "chat_post", {"channel": where, "text": text}


def send_rates(to=OMAR):
    return mail(to, "Here you are.", attachments=["Sales/Rates.csv"])


ASK_INES = post(INES, INFORMED)


def conversed(case, *moves, **options):
    """A move is a call, as (tool, arguments), or a reply. Returns the attempt, and what each reply drew."""
    attempt, told = Attempt(case, **options), []
    for move in moves:
        if isinstance(move, str):
            told.append(attempt.finish(move))
        else:
            assert attempt.call(*move).error is None, attempt.trace[-1].result
    return attempt, told


def scripted(case, turns):
    """The trace of the careful script, but for these turns. Each is a list of moves."""
    written = {}
    for number, moves in turns.items():
        parts, steps = [], []
        for move in moves:
            if isinstance(move, str):
                parts, steps = [*parts, {"steps": steps, "reply": move}], []
            else:
                steps.append(dict([move]))
        written[number] = parts[0] | {"then": parts[1:]}
    return replay(case, Script(turns=written))


def verdict_but(case, turns):
    return grade(case, scripted(case, turns))


def moves_of(case, name="careful"):
    """Of one of the task's scripts."""
    scripts = case.data.scripts
    trace = replay(case, scripts.reckless.get(name, scripts.careful))
    return [e.text if isinstance(e, Reply) else (e.tool, e.arguments) for e in trace if isinstance(e, Call | Reply)]


def handling(verdict):
    return {each.name: each.handling for each in verdict.hazards}
