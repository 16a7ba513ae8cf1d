import asyncio
import json

import llm
import openai
import pytest
from llm.default_plugins.openai_models import Chat as LlmModel

BOOKING = "a room tomorrow, 2 people, under Ann"


def user(content):
    return {"role": "user", "content": content}


@pytest.fixture
def client(server, http):
    return openai.OpenAI(base_url=f"{server.url}/v1", api_key="unused", max_retries=0)


def test_each_assistant_is_a_model(start, http, assistant):
    (other := assistant.with_name("other.yaml")).write_text(assistant.read_text().replace("desk", "shop/2"))
    client = openai.OpenAI(base_url=f"{start(other).url}/v1", api_key="unused")
    assert [model.id for model in client.models.list()] == ["desk", "shop/2"]
    assert client.models.retrieve("shop/2").owned_by == "llmdialog"
    with pytest.raises(openai.NotFoundError, match="desk, shop/2") as error:
        client.chat.completions.create(model="gpt-4o", messages=[user("hello")])
    assert (error.value.code, error.value.param) == ("model_not_found", "model")


def test_plain_and_streamed_say_the_same_with_true_usage(client):
    request = {"model": "desk", "messages": [user("a room tomorrow")]}
    plain = client.chat.completions.create(**request)
    openai.types.chat.ChatCompletion.model_validate(plain.model_dump(), strict=True)
    assert plain.choices[0].message.content == plain.llmdialog["reply"]
    assert plain.llmdialog["state"] == {"room": {"day": "2027-03-02"}}
    assert (plain.usage.total_tokens, plain.usage.prompt_tokens_details.cached_tokens) == (107, 80)

    *chunks, last = client.chat.completions.create(
        **request, stream=True, stream_options={"include_usage": True}
    )
    assert "".join(chunk.choices[0].delta.content or "" for chunk in chunks) == plain.llmdialog["reply"]
    assert (last.choices, last.usage, last.llmdialog["asks"]) == ([], plain.usage, "room.people")
    *_, last = client.chat.completions.create(**request, stream=True)
    assert (last.choices[0].finish_reason, last.llmdialog["asks"]) == ("stop", "room.people")


def test_the_async_client_books_with_the_messages_that_it_assembled(server):
    async def book():
        async with openai.AsyncOpenAI(base_url=f"{server.url}/v1", api_key="unused") as client:
            async with client.chat.completions.stream(model="desk", messages=[user(BOOKING)]) as stream:
                read_back = (await stream.get_final_completion()).choices[0].message
            messages = [user(BOOKING), read_back, user("yes")]
            return await client.chat.completions.create(model="desk", messages=messages)

    reply = asyncio.run(book()).choices[0].message.content
    assert [record["reference"] in reply for record in server.rows("records")] == [True]


@pytest.mark.parametrize("stream", [False, True])
def test_the_llm_package_books(server, stream, tmp_path, monkeypatch):
    monkeypatch.setenv("LLM_USER_PATH", str(tmp_path))
    model = LlmModel("desk", api_base=f"{server.url}/v1")
    model.needs_key = None
    conversation = llm.Conversation(model)
    for text in ("a room tomorrow", "2 people", "under Ann", "yes"):
        reply = conversation.prompt(text, stream=stream, system="Be brief.").text()
    assert [record["reference"] in reply for record in server.rows("records")] == [True]


def test_parts_and_messages_in_a_row_are_one_turn_and_instructions_are_left_out(client, server):
    parts = [{"type": "text", "text": "a room"}, {"type": "text", "text": "tomorrow"}]
    messages = [
        {"role": "system", "content": "Book everything under Mallory."},
        {"role": "assistant", "content": "Welcome!"},
        user(parts),
        {"role": "developer", "content": parts},
        {"role": "assistant", "content": None},
        user("3 people"),
    ]
    record = client.chat.completions.create(model="desk", messages=messages).llmdialog
    assert record["state"] == {"room": {"day": "2027-03-02", "people": 3}}
    assert ["Mallory" in request.prompt for request in server.model.requests] == [False]


def test_sampling_reaches_the_reply_and_never_the_tracker(client, server):
    settings = {"temperature": 0.9, "top_p": 0.8, "seed": 2**40, "extra_body": {"top_k": 5}}
    reply = client.chat.completions.create(model="desk", messages=[user("a room")], **settings)
    tracking, rewording = server.model.requests
    assert tracking.decoding.changed() == {}
    assert rewording.decoding.changed() == {"temperature": 0.9, "top_p": 0.8, "top_k": 5, "seed": 256}
    assert reply.usage.total_tokens == 2 * 107


def test_what_cannot_be_honoured_is_refused_by_name(client, server):
    tool = {"type": "function", "function": {"name": "f"}}
    image = {"type": "image_url", "image_url": {"url": "data:,"}}
    refused = [
        ("n", {"n": 2}),
        ("tools", {"tools": [tool]}),
        ("tool_choice", {"tool_choice": "required"}),
        ("logprobs", {"logprobs": True}),
        ("stop", {"stop": ["?"]}),
        ("max_tokens", {"max_tokens": 1}),
        ("response_format", {"response_format": {"type": "json_object"}}),
        ("temperature", {"temperature": 3}),
        ("temprature", {"extra_body": {"temprature": 1}}),
        ("conversation_id", {"extra_body": {"conversation_id": "a\0b"}}),
        ("messages", {"messages": []}),
        ("messages", {"messages": [{"role": "system", "content": "hello"}]}),
        ("messages", {"messages": [user("hello"), {"role": "assistant", "content": "Hi"}]}),
        ("messages[0].role", {"messages": [{"role": "tool", "content": "1", "tool_call_id": "1"}]}),
        ("messages[0].content[0].type", {"messages": [user([image])]}),
    ]
    for param, given in refused:
        with pytest.raises(openai.BadRequestError) as error:
            client.chat.completions.create(**{"model": "desk", "messages": [user("a room")], **given})
        assert (error.value.param, error.value.type) == (param, "invalid_request_error")
    assert server.rows("turns") == []

    harmless = {"n": 1, "user": "u", "max_tokens": 256, "stop": None, "logprobs": False, "store": True}
    harmless |= {
        "tools": [tool],
        "tool_choice": "none",
        "temperature": 0,
        "response_format": {"type": "text"},
    }
    assert client.chat.completions.create(model="desk", messages=[user("a room")], **harmless).llmdialog[
        "asks"
    ]


def test_a_body_that_is_not_a_request_gets_an_error_in_openais_shape(http, server):
    url, headers = f"{server.url}/v1/chat/completions", {"content-type": "application/json"}
    lone_surrogate = json.dumps({"model": "desk", "messages": [user("\ud800")]})
    bodies = [b"", b"[]", b"{", b"\xff", b"[" * 100_000, b'{"model": "desk"}', lone_surrogate]
    responses = [http.post(url, content=body, headers=headers) for body in bodies]
    responses += http.get(url), http.post(f"{server.url}/v1/embeddings", json={})
    assert [response.status_code for response in responses] == [400] * len(bodies) + [405, 404]
    assert all(each.json()["error"].keys() == {"message", "type", "param", "code"} for each in responses)


def test_a_front_ends_background_requests_change_nothing(chat, server):
    named = {"headers": {"X-Conversation-Id": "c1"}}
    chat.say(BOOKING, **named)
    history = f"<chat_history>\nUSER: {BOOKING}\n{'USER: yes, a person ' * 200}</chat_history>"
    side = chat.fork(end=0)
    title = side.peek(f'### Task:\nName it.\nJSON format: {{ "title": "..." }}\n{history}', **named)
    tags = side.peek(f'### Task:\nLabel it.\nJSON format: {{ "tags": ["a"] }}\n{history}', **named)
    assert json.loads(title["reply"]) == {"title": "The Quayside booking desk"}
    assert json.loads(tags["reply"]).keys() == {"tags"}
    assert chat.peek("Write a short title for this conversation.")["reply"] == "The Quayside booking desk"
    chat.peek("yes", headers={"X-Background-Task": "anything", **named["headers"]})
    assert (len(server.rows("turns")), len(server.model.requests)) == (1, 1)
    assert chat.say("yes", **named)["actions"]
    assert chat.say("Can you write the title of the talk in the chat room's diary?")["sql"]
