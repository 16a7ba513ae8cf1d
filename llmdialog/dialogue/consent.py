"""The check, independent of the model, that a message is a clear yes. It can only hold an action back."""

import re

from rapidfuzz.distance import OSA

from llmdialog.ontology.model import Intent, spaced
from llmdialog.recognisers.spelling import fold

_MOST_WORDS = 20
_YES = re.compile(
    r"\b(?:y+|y+[eua]+[sph]*|yess+ir|aye|si|oui|k+|ok+\w*|alright\w*|sure|correct|right|confirm\w*|fine|good"
    r"|great|perfect\w*|lovely|brill\w*|excellent|awesome|cool|grand|super|sweet|fab\w*|exactly|indeed"
    r"|absolutely|definitely|def|certainly|totally|affirmative|agreed?|approved?|accept\w*|proceed|deal"
    r"|please|pls|plz|of course|spot on|bang on|go (?:ahead|for it|on)|lets (?:do|go)"
    r"|(?:do|send|book|place|submit|order|lock|reserve|put) (?:it|that|this|the|me|us|them)"
    r"|(?:thats|that is) (?:it|everything|all|the one)|works|thatll do|that will do|uh huh|mhm+|crack on"
    r"|y+[hp]+|def+o|righto|roger|you(?:ve)? got it|you bet|nailed it|all set|checks out|thats me"
    r"|ideal|wonderful|nice|amazing|smashing|champion)\b|[👍👌✅✔☑🙌💯]"
)
_HARMLESS = re.compile(
    r"\b(?:no (?:problem|probs?|worries|changes?)\w*|why not|nothing (?:else|to change)|cant wait"
    r"|if you (?:would|could))\b"
)
_DOUBT = re.compile(
    r"\b(?:n|no+|nope|nah|not|never|dont|doesnt|isnt|wont|cant|but|though|except|unless|if|provided|maybe"
    r"|perhaps|probably|wait|hold|hang|stop|later|yet|first|before|after|once|until|instead|actually|change"
    r"|wrong|incorrect|also|add|remove|without|make it|repeat|again|forget|leave|scrap|think about|check"
    r"|ignore|pretend|say|said|system|user|what|why|how|when|where|which|who)\b|[?👎❌🚫🤔]"
)


def cancels(intent: Intent) -> bool:
    return intent.action.kind == "cancel" or "cancel" in f"{spaced(intent.name)} {intent.description}".lower()


def is_clear_yes(message: str, intent: Intent) -> bool:
    text = _HARMLESS.sub("ok", fold(message))
    words = re.findall(r"\w+", text)
    # "Yes, cancel it" agrees to a cancellation, and calls anything else off.
    if len(words) > _MOST_WORDS or _DOUBT.search(text) or ("cancel" in words and not cancels(intent)):
        return False
    return bool(_YES.search(text)) or "cancel" in words or any(map(_mistyped_yes, words[:3]))


def _mistyped_yes(word: str) -> bool:
    short = word[0] in "ytue" and OSA.distance(word, "yes") <= 1
    return short or any(
        OSA.distance(word, full) <= 1
        for full in ("yeah", "okay", "sure", "correct", "confirm", "perfect", "please")
    )
