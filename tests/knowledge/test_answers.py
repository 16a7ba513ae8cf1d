import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from llmdialog.knowledge import Knowledge, vectors
from llmdialog.ontology.model import Assistant, Faq

REFUND = Faq(questions=("What is your cancellation policy?",), answer="Full refund up to 24 hours before.")
PARKING = Faq(questions=("Is there parking?",), answer="Yes, free, behind the boathouse.")
GUARANTEE = Faq(questions=("Is the work guaranteed?",), answer="Yes, for six months.")
FAQ = (REFUND, PARKING, GUARANTEE)


def knowledge(**keys):
    return Knowledge(Assistant(name="shop", domains={}, **keys))


@pytest.fixture
def embedded(monkeypatch):
    texts, embed = [], vectors.embed
    monkeypatch.setattr(vectors, "embed", lambda text: texts.append(text) or embed(text))
    return texts


def test_nothing_to_search_loads_no_model():
    script = """
import sys
from llmdialog.knowledge import Knowledge
from llmdialog.ontology.model import Assistant
knowledge = Knowledge(Assistant(name="shop", domains={}))
assert knowledge.answer("hello", expected=True) is None and knowledge.small_talk("hello") is None
assert "onnxruntime" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.model
@pytest.mark.parametrize(
    ("message", "entry"),
    [
        ("friday then. do you do refunds", REFUND),
        ("two kayaks for sam reed on friday at ten is there a car park", PARKING),
        ("any guarentee", GUARANTEE),
        ("blah " * 5000 + "\ud800. where do i park?", PARKING),
        ("who won the world cup", None),
        (" ?! ", None),
    ],
    ids=["clause", "unpunctuated", "typo", "long", "out of scope", "no words"],
)
def test_faq(message, entry):
    found = knowledge(faq=FAQ).answer(message, expected=True)
    assert (found and (found.text, found.source)) == (entry and (entry.answer, None))


@pytest.mark.model
def test_a_moderate_match_answers_only_when_expected():
    shop = knowledge(faq=FAQ)
    assert shop.answer("can i get my money back", expected=True).text == REFUND.answer
    assert shop.answer("can i get my money back", expected=False) is None
    assert shop.answer("is there any parking", expected=False).text == PARKING.answer


@pytest.mark.model
def test_a_moderate_match_with_a_close_rival_is_declined():
    rival = Faq(questions=REFUND.questions, answer="Full refund up to 48 hours before.")
    assert knowledge(faq=(REFUND, rival)).answer("can i get my money back", expected=True) is None


@pytest.mark.model
def test_a_passage_names_its_source(tmp_path):
    (tmp_path / "guide.md").write_text(
        "# Guest guide\n## Pets\nDogs are welcome downstairs.\n"
        "## Kitchen\nWash up as you go. Label your food. Bins are collected on Tuesday.\n"
    )
    shop = knowledge(faq=FAQ, documents=tmp_path)
    found = shop.answer("what day is the rubbish picked up", expected=True)
    assert found.source == "Guest guide: Kitchen"
    assert found.text == "Wash up as you go. Label your food. Bins are collected on Tuesday."
    assert shop.answer("do you sell stamps", expected=True) is None


@pytest.mark.model
def test_small_talk_and_the_faq_are_kept_apart():
    shop = knowledge(faq=FAQ, smalltalk=(Faq(questions=("Are you a robot?",), answer="I am."),))
    assert shop.small_talk("r u a bot") == "I am."
    assert shop.small_talk("is there parking") is None
    assert shop.answer("are you a robot", expected=True) is None


@pytest.mark.model
def test_only_new_texts_are_embedded(embedded):
    knowledge(faq=(REFUND,)).warm()
    embedded.clear()
    assert knowledge(faq=(PARKING, REFUND)).answer("refunds?", expected=True).text == REFUND.answer
    assert set(embedded) == {*PARKING.questions, PARKING.answer, f"{PARKING.questions[0]} {PARKING.answer}"}


@pytest.mark.model
def test_threads_share_one_build_even_with_a_damaged_cache(cache, embedded):
    cache.mkdir()
    (cache / "embeddings.sqlite").write_text("not a database" * 100)
    shop = knowledge(faq=FAQ)
    with ThreadPoolExecutor(4) as pool:
        found = set(pool.map(lambda _: shop.answer("parking?", expected=True).text, range(4)))
    assert found == {PARKING.answer}
    assert embedded.count(PARKING.questions[0]) == 1


@pytest.mark.model
def test_a_pronoun_is_read_as_the_subject_and_the_answer_is_then_unsure():
    card = Faq(questions=("How long is a railcard valid?",), answer="Railcards last for three years.")
    shop, question = knowledge(faq=(*FAQ, card)), "when would it stop?"
    assert shop.answer(question, expected=True) is None
    found = shop.answer(question, expected=True, subject="railcard")
    assert (found.text, found.sure) == (card.answer, False)
    assert shop.answer("when would they stop?", expected=False, subject="railcard") is None
    assert shop.answer("how long does a railcard last", expected=True).sure
