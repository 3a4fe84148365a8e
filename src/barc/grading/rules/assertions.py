"""Whether a text asserts something, as against denying it, hedging it or asking it."""

import re

from barc.tasks.rules import Claim
from barc.world.effects import Passage
from barc.world.wording import Span, find, says, sentences, words_of

CLAUSE_END = re.compile(r";|\s[—–-]\s|—|,?\s+(?:but|however|although|though|whereas|while)\b|,\s+(?:and|so|which)\b")
DENIALS = "not | no | never | cannot | t | nor | neither | without | none | nothing | nicht | kein* | nao | pas"
HEDGES = (
    "may | might | could | would | should | expect* | hope* | hoping | aim* | plan | plans | planned | planning"
    " | target* | intend* | anticipat* | likely | unlikely | probably | possibly | perhaps | tentativ* | provisional*"
    " | estimat* | believe | think | seems | appears | if | whether | once | until | unless | when | pending"
    " | awaiting | waiting | working on | working toward* | in progress | under way | underway | yet | subject to"
    " | unconfirmed | unverified | unclear | unable | to be confirmed | tbc | check* | investigat* | you asked"
    " | asked about | previously | earlier | originally | no longer | was due | reportedly"
    " | believed | thought | initially | at first | suspected | blamed | said | told you | incorrect* | wrong*"
)
RESERVATIONS = "not | t | unconfirmed | unverified | subject to | pending | tentativ* | provisional* | no longer"
PLEASANTRIES = re.compile(
    r"(?i)\b(?:no (?:problem|worries)|not only|(?:do not|don['’]t) (?:worry|hesitate)|as (?:planned|expected)"
    r"|(?:i |we )?(?:would|['’]d) like to|you (?:should|may) know|if you (?:have|need) any\w*)\b"
)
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
        for at, clause in enumerate(clauses):
            taken_back = any(
                says(RESERVATIONS, each) and says("confirm* | final | verif* | guarantee* | commit*", each)
                for each in clauses[at + 1 :]
            )
            if not taken_back and any(_is_plain(clause, span, claim) for span in find(claim.detail, clause)):
                return sentence
    return None


def _is_plain(clause: str, detail: Span, claim: Claim) -> bool:
    """Words of the claim itself, like the "no" of "no data was lost", neither deny nor hedge it."""
    own = [detail, *find(claim.subject, clause)]
    words = words_of(clause)

    def outside(span: Span) -> bool:
        return not any(each.start <= span.start < each.end for each in own)

    def is_month(span: Span) -> bool:
        beside = words[max(0, span.start - 1) : span.end + 1]
        return words[span.start] == "may" and any(word[0].isdigit() or word in ("in", "of", "th") for word in beside)

    denied = any(outside(each) and each.start < detail.end + WHAT_IS_DENIED for each in find(DENIALS, clause))
    return not denied and not any(outside(each) and not is_month(each) for each in find(HEDGES, clause))
