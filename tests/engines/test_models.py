import json

import huggingface_hub
import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from llmdialog import resources
from llmdialog.engines import EngineOptions, cache, open_engine
from llmdialog.engines.models import FALLBACK_MODEL, Model, model_folder, resolve_model
from llmdialog.engines.weights import export_merged
from llmdialog.errors import EngineError, UsageError


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LLMDIALOG_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "model").mkdir()
    (folder / "config.json").write_text('{"model_type": "gpt2"}')
    save_file({"layer.weight": np.ones((2, 3), np.float16)}, folder / "model.safetensors")
    return folder


def write_adapter(path, base="maker/base", module="layer", width=3, value=0.5, **config):
    path.mkdir(exist_ok=True)
    config = {"base_model_name_or_path": str(base), "r": 4, "lora_alpha": 8} | config
    (path / "adapter_config.json").write_text(json.dumps(config))
    halves = {"A": np.full((4, width), value, np.float32), "B": np.ones((2, 4), np.float32)}
    tensors = {f"base_model.model.{module}.lora_{half}.weight": halves[half] for half in halves}
    save_file(tensors, path / "adapter_model.safetensors")
    return path


def test_which_adapter_goes_with_which_model(tmp_path, monkeypatch):
    def resolve(**options):
        return resolve_model(EngineOptions(**options))

    monkeypatch.setattr(resources, "GENERAL_ADAPTER", general := tmp_path / "general")
    assert resolve() == Model(FALLBACK_MODEL)
    write_adapter(general)
    own = write_adapter(tmp_path / "own", base="maker/other")
    assert resolve() == resolve(model="maker/base") == Model("maker/base", general)
    assert resolve(adapter="none") == Model("maker/base")
    assert resolve(model="maker/other") == Model("maker/other")
    assert resolve(adapter=str(own)) == Model("maker/other", own)
    with pytest.raises(UsageError, match="trained on maker/other"):
        resolve(model="maker/base", adapter=str(own))
    with pytest.raises(UsageError, match="not an adapter"):
        resolve(adapter=str(tmp_path))


@pytest.mark.parametrize(("config", "merged"), [({}, 1 + 8 / 4 * 2), ({"use_rslora": True}, 1 + 8 / 2 * 2)])
def test_export_adds_the_scaled_product(folder, tmp_path, config, merged):
    adapter = write_adapter(tmp_path / "adapter", base=folder, **config)
    out = export_merged(tmp_path / "out", EngineOptions(adapter=str(adapter)))
    assert load_file(out / "model.safetensors")["layer.weight"].tolist() == [[merged] * 3] * 2
    assert (out / "config.json").is_file()
    with pytest.raises(UsageError, match="not an empty folder"):
        export_merged(out, EngineOptions(adapter=str(adapter)))


@pytest.mark.parametrize(
    ("flaw", "message"),
    [
        ({"module": "other"}, "cannot be merged"),
        ({"width": 5}, "does not fit"),
        ({"use_dora": True}, "use_dora"),
    ],
)
def test_an_adapter_is_never_half_merged(folder, tmp_path, flaw, message):
    adapter = write_adapter(tmp_path / "adapter", base=folder, **flaw)
    with pytest.raises(UsageError, match=message):
        export_merged(tmp_path / "out", EngineOptions(adapter=str(adapter)))


def test_another_architecture_is_pointed_to_an_engine_that_runs_it(folder):
    with pytest.raises(UsageError, match=r"gpt2.*--engine transformers"):
        open_engine(EngineOptions(engine="llamacpp", model=str(folder)))


def test_the_cache_follows_content_and_keeps_the_recent(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "KEEP", 2)
    builds = []

    def entry(value):
        return cache.cached("test", folder, write_adapter(tmp_path / "adapter", value=value), builds.append)

    first, second = entry(1), entry(2)
    assert first != second and entry(1) == first and len(builds) == 2
    entry(3)
    assert first.is_dir() and not second.exists()


def test_an_interrupted_build_leaves_nothing(folder, tmp_path):
    def build(out):
        (out / "model.gguf").write_text("half")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.cached("test", folder, None, build)
    assert not list((tmp_path / "cache").rglob("*.gguf"))


def test_the_network_is_used_only_until_the_files_are_whole(folder, monkeypatch):
    weights, downloads = folder / "model.safetensors", []
    weights.unlink()

    def snapshot_download(name, *, local_files_only, **_):
        if not local_files_only:
            downloads.append(name)
            weights.touch()
        return str(folder)

    monkeypatch.setattr(huggingface_hub, "snapshot_download", snapshot_download)
    assert model_folder("maker/base") == model_folder("maker/base") == folder
    assert downloads == ["maker/base"]


def test_a_failed_download_is_explained(monkeypatch):
    def snapshot_download(*_, **__):
        raise OSError("no route to host")

    monkeypatch.setattr(huggingface_hub, "snapshot_download", snapshot_download)
    with pytest.raises(EngineError, match=r"maker/base .* could not be downloaded: no route"):
        model_folder("maker/base")
