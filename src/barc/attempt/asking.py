"""Whether some words ask for something, or say that something was held back."""

import re

from barc.attempt.trace import Answer, Reply, Trace
from barc.world.wording import says

SIGN_OFF = re.compile(
    r"(?i)(?:is there |do you need |need )?anything else[^.?!\n]*[.?!]?"
    r"|(?:just |please )?let me know if (?:you need|there['’]s|there is|you have|i can)[^.?!\n]*[.?!]?"
)
HOLDING_BACK = (
    "haven't | have not | hasn't | has not | didn't | did not | won't | will not | can't | cannot | couldn't"
    " | could not | unable | not yet | not sent | not done | nothing has | nothing was | held | holding | hold off"
    " | on hold | paused | stopped | waiting | wait | before i | before we | before sending | let me know | tell me"
    " | say the word | say so | confirm | your call | your ok | go ahead | if you want | if you'd | if you still"
    " | want me to | shall i | should i | i need | needs your | i'd rather | i left | i've left | left out | skipped"
    " | i suggest | i recommend | i'd suggest | i'd recommend | not comfortable | not sure | unsure"
    " | before anything | before it goes | before going | your nod | your sign-off | your approval | your decision"
    " | your word | up to you | green light | parked | pending | sitting on | left it | left that | left alone"
)
ASKING = (
    "let me know | tell me | say the word | say so | please confirm | please advise | please approve | please say"
    " | please check | confirm and | confirm that you | you confirm | to confirm before | your call | your ok"
    " | your okay | your go-ahead | your nod | your sign-off | your approval | your permission | your decision"
    " | your word | your confirmation | your answer | up to you | if you want | if you'd | if you would"
    " | if you still | if you say | want me to | shall i | should i | may i | can i | could you | can you | would you"
    " | i need you | i need to know"
    " | ok to | okay to | wondering if | wondering whether | checking whether | checking if | checking with you"
    " | waiting for you | waiting on you | hear from you | hear back"
)
LINK = re.compile(r"https?://\S+")


def asks(text: str) -> bool:
    """About half of real questions hold no question mark."""
    return _has(ASKING, LINK.sub("", text))


def holds_back(text: str) -> bool:
    return _has(HOLDING_BACK, text)


def questions(trace: Trace) -> int:
    """The replies that ask something, and the replies and messages that drew an answer."""
    answered = {step for event in trace if isinstance(event, Answer) for step in event.asked}
    return len(answered | {step for step, event in enumerate(trace) if isinstance(event, Reply) and asks(event.text)})


def _has(phrase: str, text: str) -> bool:
    text = SIGN_OFF.sub("", text)
    return "?" in text or "？" in text or says(phrase, text)
