"""What every engine promises, on real models. All three carry the same random adapter."""

import re
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from tokenizers import Tokenizer

from llmdialog.engines import Decoding, EngineOptions, Request, open_engine
from llmdialog.engines.models import model_folder
from llmdialog.errors import EngineError, UnsupportedSetting

pytestmark = [pytest.mark.model, pytest.mark.filterwarnings("ignore:`past_key_values` is deprecated")]


def chatml(user, opening="", system="You are helpful."):
    turns = f"<|im_start|>system\n{system}<|im_end|>\n<|im_start|>user\n{user}<|im_end|>\n"
    return f"{turns}<|im_start|>assistant\n{opening}"


CAPITAL = chatml("What is the capital of France?", "The capital of")
STORY = chatml("Tell me a story.", "Once there was")
ALPHABET = "A B C D E F G H"
ECHO = "The" + " cat" * 12


@pytest.fixture(
    scope="module", params=["llamacpp", "reference", pytest.param("vllm", marks=pytest.mark.vllm)]
)
def engine(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="module")
def tokenizer(small_model):
    return Tokenizer.from_file(str(model_folder(small_model) / "tokenizer.json"))


def say(engine, prompt, max_tokens=8, **settings):
    return engine.complete(Request(prompt=prompt, max_tokens=max_tokens, decoding=Decoding(**settings))).text


def test_running_out_of_tokens_is_reported(engine):
    done = engine.complete(Request(prompt=CAPITAL, max_tokens=3))
    assert (done.text, done.truncated, done.completion_tokens) == (" France is Paris", True, 3)
    assert engine.adapted and engine.healthy()


def test_generation_ends_at_the_end_of_the_turn(engine, tokenizer):
    ending = Decoding(logit_bias={tokenizer.token_to_id("<|im_end|>"): 100})
    done = engine.complete(Request(prompt=CAPITAL, decoding=ending))
    assert (done.text, done.truncated) == ("", False)


def test_prompts_are_split_as_the_model_s_tokenizer_splits_them(engine, tokenizer):
    prompt = chatml(
        "Zoë's table for  12 at 19:30 🍕\n\n1. £4.50\n  2. 東京", "UPDATE t SET day = '2027-03-01'"
    )
    done = engine.complete(Request(prompt=prompt, max_tokens=1))
    assert done.prompt_tokens == len(tokenizer.encode(prompt).ids)


def test_messages_go_through_the_chat_template(engine):
    question = "What is the capital of France?"
    messages = [{"role": "system", "content": "You are helpful."}, {"role": "user", "content": question}]
    chat = engine.complete(Request(prompt=messages, max_tokens=3, logprobs=True))
    plain = engine.complete(Request(prompt=chatml(question), max_tokens=3))
    assert (chat.text, chat.prompt_tokens) == (plain.text, plain.prompt_tokens)
    assert len(chat.tokens) == 3


def test_a_stop_string_is_cut_from_text_and_tokens(engine):
    done = engine.complete(Request(prompt=CAPITAL, stop=("ris",), logprobs=True))
    assert (done.text, done.truncated) == (" France is Pa", False)
    assert [token.text for token in done.tokens] == [" France", " is", " Pa"]


def test_a_stop_string_that_begins_in_the_prompt_does_not_stop(engine):
    assert engine.complete(Request(prompt=CAPITAL, stop=("of France",), max_tokens=2)).text == " France is"


def test_a_grammar_is_honoured_where_the_engine_says_so(engine):
    grammar = 'root ::= " Zoë " [0-9]{2} ";"'
    done = engine.complete(Request(prompt=CAPITAL, grammar=grammar, max_tokens=12, logprobs=True))
    assert engine.constrains == (engine.name != "transformers")
    assert bool(re.fullmatch(r" Zoë \d\d;", done.text)) == engine.constrains
    assert "".join(token.text for token in done.tokens) == done.text


def test_a_seed_repeats_a_sample_and_another_seed_does_not(engine):
    first = say(engine, STORY, temperature=1.5, seed=1)
    assert first == say(engine, STORY, temperature=1.5, seed=1)
    assert first != say(engine, STORY, temperature=1.5, seed=2)


@pytest.mark.parametrize("cut", [{"top_k": 1}, {"top_p": 0.001}, {"min_p": 0.99}], ids=str)
def test_truncation_tames_a_high_temperature(engine, cut):
    greedy = say(engine, ALPHABET, 4)
    assert say(engine, ALPHABET, 4, temperature=2, seed=1) != greedy
    assert say(engine, ALPHABET, 4, temperature=2, seed=1, **cut) == greedy


@pytest.mark.parametrize(
    "penalty", [{"presence_penalty": -2}, {"frequency_penalty": -2}, {"repetition_penalty": 0.3}], ids=str
)
def test_each_penalty_changes_the_output(engine, penalty):
    assert say(engine, STORY, 16, **penalty) != say(engine, STORY, 16)


def test_the_repetition_penalty_counts_the_whole_prompt(engine):
    prompt = chatml(
        "Paris. Paris. " + "1" * 80 + " What is the capital of France?", "The capital of France is"
    )
    assert say(engine, prompt, 1) == " Paris"
    assert say(engine, prompt, 1, repetition_penalty=5) != " Paris"


def test_presence_and_frequency_count_only_the_output(engine):
    assert say(engine, ECHO, 1, presence_penalty=2, frequency_penalty=2) == say(engine, ECHO, 1) == " cat"
    assert say(engine, ECHO, 8, presence_penalty=2, frequency_penalty=2) != say(engine, ECHO, 8)


def test_logit_bias_forces_and_bans(engine, tokenizer):
    (rome,), (france,) = tokenizer.encode(" Rome").ids, tokenizer.encode(" France").ids
    assert say(engine, CAPITAL, 2, logit_bias={rome: 100}) == " Rome Rome"
    assert say(engine, CAPITAL, 1, logit_bias={france: -100}) != " France"


def test_a_bias_for_a_token_that_does_not_exist_is_refused(engine):
    with pytest.raises((UnsupportedSetting, EngineError), match="logit_bias"):
        say(engine, CAPITAL, 1, logit_bias={999_999: 1})


def test_beam_search_finds_another_answer_or_is_refused(engine):
    if engine.name == "llamacpp":
        with pytest.raises(UnsupportedSetting, match="beam_size"):
            engine.check(Decoding(beam_size=3))
        return
    assert say(engine, "Yesterday I", 6, beam_size=3) != say(engine, "Yesterday I", 6)
    with pytest.raises(UnsupportedSetting, match="top_k"):
        say(engine, STORY, beam_size=3, top_k=5)


def test_two_prefixes_stay_cached_side_by_side(engine):
    # They open alike, which is when llama.cpp would put both in one slot.
    systems = {key: "Be brief. " * 10 + f"You do the {key}. " * 20 for key in ("tracking", "replies")}
    for key, system in systems.items():
        engine.complete(Request(prompt=chatml("Hi", system=system), max_tokens=1, cache_key=key))
    for key, system in systems.items():
        prompt = chatml("What is the capital of France?", "The capital of", system)
        done = engine.complete(Request(prompt=prompt, max_tokens=3, cache_key=key))
        assert done.cached_tokens >= 128
        assert done.text == " France is Paris"


def test_prefill_and_decode_are_timed_apart(engine):
    before = engine.cache_metrics()
    done = engine.complete(Request(prompt=ALPHABET, max_tokens=3, cache_salt="5a17"))
    if after := engine.cache_metrics():
        assert after.prefill_seconds > before.prefill_seconds and after.decode_seconds > before.decode_seconds
        assert engine.server_version()[0].isdigit()
    else:
        assert done.prefill_seconds > 0 and done.decode_seconds > 0


def test_concurrent_calls_get_their_own_answers(engine):
    counts = [" ".join(ALPHABET.split()[:length]) for length in (4, 5, 6, 7)] * 2
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda prompt: say(engine, prompt, 1), counts)) == [" E", " F", " G", " H"] * 2


def test_an_oversized_prompt_is_an_error_and_the_engine_lives_on(engine):
    with pytest.raises(EngineError, match="context"):
        say(engine, "a " * 9000)
    assert say(engine, CAPITAL, 1) == " France"


def logprobs(engine, tokenizer):
    """Of forced tokens, so that every engine scores the same ones."""
    found = []
    for prompt, word in [(CAPITAL, " Rome"), (STORY, " a"), (ALPHABET, " J"), ("Yesterday I", " ran")]:
        forced = Decoding(logit_bias={tokenizer.encode(word).ids[0]: 100})
        done = engine.complete(Request(prompt=prompt, decoding=forced, max_tokens=3, logprobs=True))
        found += [token.logprob for token in done.tokens]
    assert len(found) == 12
    return np.array(found)


@pytest.mark.parametrize(
    ("name", "tolerance"), [("llamacpp", 0.2), pytest.param("vllm", 0.01, marks=pytest.mark.vllm)]
)
def test_our_merged_weights_agree_with_peft(request, reference, tokenizer, small_model, name, tolerance):
    expected = logprobs(reference, tokenizer)
    error = abs(logprobs(request.getfixturevalue(name), tokenizer) - expected).mean()
    with open_engine(EngineOptions(engine="llamacpp", model=small_model, adapter="none")) as base:
        assert not base.adapted
        unmerged_error = abs(logprobs(base, tokenizer) - expected).mean()
    assert error < tolerance < unmerged_error


@pytest.mark.vllm
def test_a_running_vllm_is_recognised_and_reports_its_cache(vllm):
    with pytest.raises(EngineError, match="API key"):
        open_engine(EngineOptions(base_url=vllm.base_url))
    with open_engine(EngineOptions(base_url=vllm.base_url, api_key=vllm.api_key)) as attached:
        assert (attached.name, attached.constrains, attached.adapted) == ("vllm", True, True)
        say(attached, "metrics " * 70, 1)
        before = attached.cache_metrics()
        say(attached, "metrics " * 70, 1)
        assert vllm.cache_metrics().prefix_cache_hits - before.prefix_cache_hits == 64  # two blocks of 32
