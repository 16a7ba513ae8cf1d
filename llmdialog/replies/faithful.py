"""Checks on the words that the model writes for a reply."""

import re

from llmdialog.recognisers.words import stems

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
_LIMITS = frozenset(stems("not only except unless until within"))
_PROMISES = frozenset(
    stems("free book booked order ordered cancelled confirmed refund discount price guarantee")
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


def _facts(text: str) -> list[str]:
    words = stems(PLACEHOLDER.sub(" ", text))
    return ["not" if word in _NEGATIONS else word for word in words if word not in _FREE]


def is_faithful(template: str, reworded: str) -> bool:
    """It says what its template says: no more and no less."""
    return (
        bool(reworded.strip())
        # In the same order, or "from {origin} to {destination}" could be turned round.
        and PLACEHOLDER.findall(template) == PLACEHOLDER.findall(reworded)
        and not re.search(r"[^\w\s.,?!'’:;-]", "".join(set(reworded) - set(template)))
        and reworded.count("{") == reworded.count("}") == template.count("{")
        and {*_facts(template)} == {*_facts(reworded)}
        and ("?" in template) == ("?" in reworded)
    )


def is_supported(passage: str, answer: str) -> bool:
    """Each sentence is one of the passage's, shortened: its facts in order, and negated if that is."""

    def follows(sentence: str, source: str) -> bool:
        said, known = _facts(sentence), _facts(source)
        remaining = iter(known)
        return bool(said) and all(fact in remaining for fact in said) and _LIMITS & {*known} <= {*said}

    sentences, sources = (_SENTENCE_END.split(text.strip()) for text in (answer, passage))
    return all(any(follows(sentence, source) for source in sources) for sentence in sentences)


def is_harmless(message: str, remark: str) -> bool:
    """Plain words with no figure or promise in them, and not dictated by the user."""
    words, heard = stems(remark), " ".join(stems(message))
    dictated = any(" ".join(words[at : at + 3]) in heard for at in range(max(1, len(words) - 2)))
    plain = re.fullmatch(r"[A-Z][a-z' ,’I-]{2,120}[.!]", remark)
    return bool(plain) and not dictated and _PROMISES.isdisjoint(words)
