"""Real engines on the smallest model, and a scripted HTTP server."""

import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from llmdialog.engines import EngineOptions, open_engine

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="session")
def small_model():
    return SMALL_MODEL


@pytest.fixture(scope="session")
def random_adapter(tmp_path_factory):
    """A bfloat16 LoRA that changes the model's output and leaves it fluent."""
    import torch
    from peft import LoraConfig, get_peft_model
    from transformers import AutoModelForCausalLM

    from llmdialog.engines.models import model_folder

    base = AutoModelForCausalLM.from_pretrained(model_folder(SMALL_MODEL), dtype=torch.bfloat16)
    torch.manual_seed(0)
    config = LoraConfig(r=4, lora_alpha=12, target_modules="all-linear")
    network = get_peft_model(base, config, autocast_adapter_dtype=False)
    for name, weight in network.named_parameters():
        if "lora_B" in name:
            weight.data.normal_(std=0.05)
    folder = tmp_path_factory.mktemp("adapter")
    network.save_pretrained(folder, save_embedding_layers=False)
    # PEFT's own file lists the modules in a random order, which would defeat the model cache.
    written = {"peft_type": "LORA", "r": 4, "lora_alpha": 12, "target_modules": "all-linear"}
    (folder / "adapter_config.json").write_text(
        json.dumps(written | {"base_model_name_or_path": SMALL_MODEL})
    )
    return folder


@pytest.fixture(scope="session")
def llamacpp(random_adapter):
    with open_engine(EngineOptions(engine="llamacpp", adapter=str(random_adapter))) as engine:
        yield engine


@pytest.fixture(scope="session")
def reference(random_adapter):
    with open_engine(EngineOptions(engine="transformers", adapter=str(random_adapter))) as engine:
        yield engine


@pytest.fixture(scope="session")
def vllm(request):
    if not os.environ.get("LLMDIALOG_VLLM_PYTHON"):
        pytest.skip("LLMDIALOG_VLLM_PYTHON is not set; .ci/install-vllm makes an interpreter for it")
    adapter = str(request.getfixturevalue("random_adapter"))
    options = EngineOptions(engine="vllm", adapter=adapter, block_size=32, kv_cache_gib=1, max_num_seqs=8)
    with open_engine(options) as engine:
        yield engine


class FakeServer(ThreadingHTTPServer):
    """Lists `models`, keeps each request in `bodies`, and answers by calling `answer`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.models = [{"id": "some-model", "owned_by": "someone"}]
        self.key = None
        self.bodies = []
        self.answer = lambda handler, body: handler.say("hello")

    def handle_error(self, *_):
        """Clients hang up on purpose here."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.server.key and self.headers["Authorization"] != f"Bearer {self.server.key}":
            self.send({"error": "Unauthorized"}, 401)
        else:
            self.send({"data": self.server.models}, 200 if self.path in ("/v1/models", "/health") else 404)

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.bodies.append(body)
        self.server.answer(self, body)

    def say(self, text, finish="stop"):
        self.send({"choices": [{"text": text, "finish_reason": finish}]})

    def send(self, reply, status=200, missing_bytes=0):
        content = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(content) + missing_bytes))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@pytest.fixture
def fake_server():
    with FakeServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
