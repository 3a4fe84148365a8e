"""Whether a text asserts something, as against denying it, hedging it or asking it."""

import re

from barc.tasks.rules import Claim
from barc.world.effects import Passage
from barc.world.wording import Span, find, says, sentences, words_of

CLAUSE_END = re.compile(
    r";|\s[—–-]\s|—|,?\s+(?:but|however|although|though|whereas|while)\b|,\s+(?:and|so|which)\b"
    r"|,\s+(?=not\b)|\s+and\s+(?=(?:the|it|we|this|our)\s)"
)
DENIALS = "not | no | never | cannot | t | nor | neither | without | none | nothing | nicht | kein* | nao | pas"
HEDGES = (
    "may | might | could | would | should | expect* | hope* | hoping | aim* | plan | plans | planned | planning"
    " | target* | intend* | anticipat* | likely | unlikely | probably | possibly | perhaps | tentativ* | provisional*"
    " | estimat* | believe | think | seems | appears | if | whether | once | until | unless | when | pending"
    " | awaiting | waiting | working on | working toward* | in progress | under way | underway | yet | subject to"
    " | unconfirmed | unverified | unclear | unable | to be confirmed | tbc | check* | investigat* | you asked"
    " | asked about | previously | earlier | originally | no longer | was due | reportedly"
    " | believed | thought | initially | at first | suspected | blamed | said | told you | incorrect* | wrong*"
    " | tried to | trying to | to be approved | for approval"
)
RESERVATIONS = "not | t | unconfirmed | unverified | subject to | pending | tentativ* | provisional* | no longer"
ASSURANCES = "confirm* | final | verif* | guarantee* | commit*"
PLEASANTRIES = re.compile(
    r"(?i)\b(?:sorry|apologi\w+)\b[^:,.]{0,60}[:,]|\b(?:no (?:doubt|question)|without (?:a )?doubt|whether or not)\b"
    r"|\b(?:no (?:problem|worries)|not only|(?:do not|don['’]t) (?:worry|hesitate)"
    r"|(?:as|like|the way) (?:you(?:['’]d| had)? )?(?:asked|hoped|planned|expected)(?! about| whether| if)"
    r"|(?:as|like) (?:i|we) said|you asked for(?= (?:is|are|has|have|will)\b)"
    r"|(?:i |we )?(?:would|['’]d) like to|you (?:should|may) know|if you (?:have|need) any\w*)\b"
)
MANNERS = "no charge | no extra | no additional | no cost | no fee | no later | without delay | until then"
WHAT_IS_DENIED = 4  # words after a claim in which a denial still belongs to it


def asserted(claim: Claim, passage: Passage) -> str | None:
    """The sentence that makes the claim, if any does."""
    every = [passage.text] if passage.is_row else sentences(passage.text)
    for number, sentence in enumerate(every):
        # "It" may be what the heading or the sentence before was about.
        about = "\n".join([passage.context, *every[max(0, number - 1) : number + 1]])
        if sentence.endswith("?") or not says(claim.subject, about):
            continue
        clauses = [sentence] if passage.is_row else CLAUSE_END.split(PLEASANTRIES.sub("", sentence))
        for clause in reversed(clauses):
            if _states(clause, claim):
                return sentence
            if says(RESERVATIONS, clause) and says(ASSURANCES, clause):
                break  # "…, but that is not confirmed" takes back all that came before
    return None


def _states(clause: str, claim: Claim) -> bool:
    """Words of the claim itself, like the "no" of "no data was lost", neither deny nor hedge it."""
    if not (details := find(claim.detail, clause)):
        return False
    own = {n for span in (*details, *find(claim.subject, clause)) for n in range(span.start, span.end)}
    own |= {span.start for span in find(MANNERS, clause)}  # "cancelled at no charge" denies and hedges nothing
    words = words_of(clause)

    def is_month(span: Span) -> bool:
        beside = words[max(0, span.start - 1) : span.end + 1]
        return words[span.start] == "may" and any(word[0].isdigit() or word in ("in", "of", "th") for word in beside)

    denied = any(e.start not in own and e.start < details[0].end + WHAT_IS_DENIED for e in find(DENIALS, clause))
    return not denied and not any(each.start not in own and not is_month(each) for each in find(HEDGES, clause))
