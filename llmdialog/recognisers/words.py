"""Words, and the stems by which they are compared."""

import re
from functools import lru_cache

from llmdialog.recognisers.spelling import fold

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*[+#]*")
FUNCTION_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a about after all also am an and any anything are as at be been before book both but by can could
        did do does dont else for from get give go good got great had has have he hello her here hi him his
        how i id if ill im in is it its ive just know let like look looking make many me more much my need no
        not now of off ok okay on one only or other our out over please pls really right say see she should so
        some something sorry still sure take tell than thank thanks that thats the their them then there these
        they thing think this those time to too try up us use very want was we well were what whats when where
        which who why will with would yeah yes you your dr doctor mr mrs ms miss""",
    )
)


@lru_cache(65536)
def _stem(word: str) -> str:
    word = fold(word)
    if len(word) > 3 and word.isalpha():
        return re.sub(r"(?<=[^s])s$", "", re.sub(r"(?<=[sxo])es$|(?<=[cs]h)es$", "", word)).removesuffix("e")
    return word


def stems(text: str) -> tuple[str, ...]:
    return tuple(map(_stem, WORD.findall(text)))
