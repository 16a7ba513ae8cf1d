"""Whether a reworded reply says what its template says: no more and no less."""

import re

from llmdialog.recognisers.lexicon import stems

PLACEHOLDER = re.compile(r"\{\w+\}")

# Words that carry no fact, so a rewording may add or drop them.
_FREE = frozenset(
    stems(
        """a about after ahead all alright also an and another any anything are as assist assistance at be
        been bye called can certainly choice choose could course do does else excellent find fine for found
        further give glad good goodbye got great happy has have help here how i id if ill im in interest
        interested is it its ive just kind kindly know let like look looking may me mind more much my need
        nice of ok okay on one option or perfect please pleasure prefer preference preferred
        provide say shall should so some something sort sound suit sure tell thank thanks that thats the
        them there theres these they think this those to today type us very want was we welcome what whats
        which will wish with work would you youd your youre"""
    )
)
_NEGATIONS = frozenset(stems("no not nothing none never cant cannot couldnt dont doesnt didnt isnt wont"))


def _facts(text: str) -> set[str]:
    words = set(stems(PLACEHOLDER.sub(" ", text))) - _FREE
    return {"not" if word in _NEGATIONS else word for word in words}


def is_faithful(template: str, reworded: str) -> bool:
    return (
        bool(reworded.strip())
        # In the same order, or "from {origin} to {destination}" could be turned round.
        and PLACEHOLDER.findall(template) == PLACEHOLDER.findall(reworded)
        and not re.search(r"[^\w\s.,?!'’:;-]", "".join(set(reworded) - set(template)))
        and reworded.count("{") == reworded.count("}") == template.count("{")
        and _facts(template) == _facts(reworded)
        and ("?" in template) == ("?" in reworded)
    )
