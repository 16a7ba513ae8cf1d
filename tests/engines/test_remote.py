import time

import pytest

from llmdialog.engines import Decoding, EngineOptions, Request, open_engine
from llmdialog.errors import EngineError, UnsupportedSetting, UsageError

HELLO = Request(prompt="Hello")
GRAMMAR = 'root ::= "yes"'
STANDARD = {"temperature": 0.5, "top_p": 0.9, "seed": 0}


@pytest.fixture
def attach(fake_server):
    engines = []

    def attach(owner="someone", **options):
        fake_server.models[0]["owned_by"] = owner
        engines.append(open_engine(EngineOptions(**{"base_url": fake_server.url} | options)))
        return engines[-1]

    yield attach
    for engine in engines:
        engine.close()


def obey_grammars(handler, body):
    grammar = body.get("grammar") or body.get("structured_outputs", {}).get("grammar")
    handler.say(grammar.split('"')[1] if grammar else "hello")


@pytest.mark.parametrize(
    ("owner", "given", "sent"),
    [
        (
            "vllm",
            {
                "top_k": 5,
                "min_p": 0.1,
                "repetition_penalty": 1.2,
                "presence_penalty": 1,
                "frequency_penalty": 2,
            },
            {
                "top_k": 5,
                "min_p": 0.1,
                "repetition_penalty": 1.2,
                "presence_penalty": 1,
                "frequency_penalty": 2,
                "structured_outputs": {"grammar": GRAMMAR},
            },
        ),
        (
            "llamacpp",
            {"repetition_penalty": 1.2},
            {"top_k": 0, "min_p": 0, "repeat_penalty": 1.2, "grammar": GRAMMAR},
        ),
        ("someone", {"logit_bias": {7: -5}}, {"logit_bias": {"7": -5}, "grammar": GRAMMAR}),
    ],
)
def test_each_server_gets_settings_under_its_own_names(fake_server, attach, owner, given, sent):
    fake_server.answer = obey_grammars
    request = Request(prompt="Hello", grammar=GRAMMAR, decoding=Decoding(**STANDARD, **given))
    assert attach(owner).complete(request).text == "yes"
    assert {name: fake_server.bodies[-1][name] for name in STANDARD | sent} == STANDARD | sent


@pytest.mark.parametrize(("owner", "sent"), [("vllm", "5a17"), ("llamacpp", None), ("someone", None)])
def test_only_vllm_is_sent_a_cache_salt(fake_server, attach, owner, sent):
    attach(owner).complete(Request(prompt="Hello", cache_salt="5a17"))
    assert fake_server.bodies[-1].get("cache_salt") == sent


@pytest.mark.parametrize(
    ("owner", "settings", "refused"),
    [
        ("someone", {"top_k": 5}, "top_k"),
        ("someone", {"min_p": 0.1}, "min_p"),
        ("someone", {"repetition_penalty": 1.1}, "repetition_penalty"),
        ("someone", {"beam_size": 2}, "beam_size"),
        ("llamacpp", {"beam_size": 2}, "beam_size"),
        ("llamacpp", {"presence_penalty": 1}, "presence_penalty"),
        ("vllm", {"beam_size": 11}, "beam_size"),
        ("vllm", {"beam_size": 2, "logit_bias": {1: 1}}, "logit_bias"),
    ],
)
def test_a_setting_that_would_be_dropped_is_refused_by_name(attach, owner, settings, refused):
    with pytest.raises(UnsupportedSetting) as error:
        attach(owner).complete(Request(prompt="Hello", decoding=Decoding(**settings)))
    assert error.value.setting == refused


def test_vllm_beam_search_is_refused_under_a_grammar(fake_server, attach):
    fake_server.answer = obey_grammars
    with pytest.raises(UnsupportedSetting, match="grammar"):
        attach("vllm").complete(Request(prompt="Hello", grammar=GRAMMAR, decoding=Decoding(beam_size=2)))


def test_the_engine_behind_a_gateway_can_be_named(attach):
    assert (attach().name, attach(engine="vllm").name) == ("openai", "vllm")


@pytest.mark.parametrize("rejects", [False, True])
def test_a_server_without_grammars_is_noticed(fake_server, attach, caplog, rejects):
    def answer(handler, body):
        handler.send({"error": "unknown field"}, 400) if rejects and "grammar" in body else handler.say(
            "hello"
        )

    fake_server.answer = answer
    engine = attach()
    assert not engine.constrains
    assert "ignores grammars" in caplog.text
    assert engine.complete(Request(prompt="Hello", grammar=GRAMMAR)).text == "hello"


def test_our_adapter_is_preferred_among_the_served_models(fake_server, attach):
    fake_server.models.append({"id": "llmdialog-general"})
    assert [(e.model, e.adapted) for e in (attach(), attach(model="some-model"))] == [
        ("llmdialog-general", True),
        ("some-model", False),
    ]


@pytest.mark.parametrize("model", [None, "missing"])
def test_an_unclear_model_lists_the_choices(fake_server, attach, model):
    fake_server.models.append({"id": "another"})
    with pytest.raises(UsageError, match="some-model, another"):
        attach(model=model)


def test_the_key_is_sent_and_a_wrong_one_is_explained(fake_server, attach):
    fake_server.key = "secret"
    assert attach(api_key="secret").healthy()
    with pytest.raises(EngineError, match="API key"):
        attach(api_key="wrong")


def test_a_bare_address_gets_v1_and_a_password_is_not_shown(fake_server, attach):
    bare = fake_server.url.removesuffix("/v1").replace("//", "//me:hunter2@")
    assert attach(base_url=bare).base_url == fake_server.url


@pytest.mark.parametrize("url", ["nonsense", "http://", "http://127.0.0.1:port"])
def test_a_bad_url_is_a_usage_error(url):
    with pytest.raises(UsageError, match="--base-url"):
        open_engine(EngineOptions(base_url=url))


def test_a_server_that_goes_down(fake_server, attach):
    engine = attach()
    fake_server.shutdown()
    fake_server.server_close()
    assert not engine.healthy()
    with pytest.raises(EngineError, match="cannot be reached"):
        engine.complete(HELLO)


def trickle(handler, _):
    handler.send(b" ", missing_bytes=40)
    for _ in range(40):
        time.sleep(0.1)
        handler.wfile.write(b" ")


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (lambda handler, _: time.sleep(3), "within 1 seconds"),
        (trickle, "within 1 seconds"),
        (lambda handler, _: None, "cut short"),
        (lambda handler, _: handler.send(b'{"choices"', missing_bytes=9), "cut short"),
        (lambda handler, _: handler.say("UPDATE t", finish="abort"), r"cut short \(abort\)"),
        (lambda handler, _: handler.send(b"<html>"), "JSON"),
        (lambda handler, _: handler.send({"choices": []}), "not an OpenAI completion"),
        (lambda handler, _: handler.say(None), "not an OpenAI completion"),
        (lambda handler, _: handler.send({"error": {"message": "out of memory"}}, 500), "500.*out of memory"),
        (lambda handler, _: handler.send(b"Bad\nGateway", 502), "502.*Bad Gateway"),
    ],
)
def test_a_failure_is_explained_and_the_next_call_works(fake_server, attach, answer, message):
    engine = attach(timeout=1)
    working, fake_server.answer = fake_server.answer, answer
    with pytest.raises(EngineError, match=message):
        engine.complete(HELLO)
    fake_server.answer = working
    assert engine.complete(HELLO).text == "hello"
