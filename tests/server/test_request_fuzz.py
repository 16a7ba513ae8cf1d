import json

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from llmdialog.engines import Decoding

TEXT = st.text(st.characters(), max_size=30)
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)
PARTS = st.lists(st.fixed_dictionaries({"type": st.just("text"), "text": TEXT}), max_size=2)
MESSAGE = st.fixed_dictionaries(
    {
        "role": st.sampled_from(["user", "user", "assistant", "system", "tool"]),
        "content": TEXT | PARTS | ANYTHING,
    }
)
NAMES = ["n", "stop", "tools", "tool_choice", "max_tokens", "metadata", "conversation_id", "stream_options"]


@settings(
    max_examples=300,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(
    history=st.lists(MESSAGE, max_size=3),
    last=TEXT,
    extra=st.dictionaries(st.sampled_from([*NAMES, *Decoding.model_fields]), ANYTHING, max_size=2),
)
def test_any_request_gets_a_reply_or_a_clear_error(server, http, history, last, extra):
    body = {"model": "desk", "messages": [*history, {"role": "user", "content": last}], **extra}
    response = http.post(
        f"{server.url}/v1/chat/completions",
        content=json.dumps(body),
        headers={"content-type": "application/json"},
    )
    if response.status_code == 200:
        assert response.json()["choices"][0]["message"]["content"]
    else:
        assert response.status_code == 400 and response.json()["error"]["message"]
