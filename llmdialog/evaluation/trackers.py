"""Trackers by name: ours, and the baselines that it is measured against."""

from collections.abc import Callable, Sequence

from llmdialog.engines import Decoding, Engine, EngineOptions, choose_engine
from llmdialog.errors import UsageError
from llmdialog.evaluation.baselines.icdst import IcDstTracker
from llmdialog.evaluation.baselines.json_state import JsonTracker, ReasoningTracker
from llmdialog.evaluation.baselines.no_model import NoModelTracker
from llmdialog.ontology.model import Assistant
from llmdialog.understanding.demonstrations import Example
from llmdialog.understanding.scorer import ScoredTracker, with_examples
from llmdialog.understanding.tracker import SqlTracker, Tracker

_PROMPTED: dict[str, Callable[..., Tracker]] = {
    "icdst": IcDstTracker,
    "json": JsonTracker,
    "reasoning": ReasoningTracker,
}
TRACKERS = ("sql", *_PROMPTED, "no-model")
_BASELINE_CONTEXT = 4096
_TRUST_IN_RULES = 0.1  # they read the same evidence as the scorer, so they have little to add to it


def make_tracker(
    name: str,
    assistant: Assistant,
    engine: Engine | None,
    decoding: Decoding | None = None,
    *,
    examples: Sequence[Example] = (),
    constrain: bool = True,
) -> Tracker:
    """Only `no-model` runs without an engine."""
    if name not in TRACKERS:
        raise UsageError(f"there is no tracker '{name}'; choose one of {', '.join(TRACKERS)}")
    if name == "no-model":
        rules = NoModelTracker(assistant)
        return ScoredTracker(rules, assistant, examples, trust=_TRUST_IN_RULES) if examples else rules
    if not engine:
        raise UsageError(f"the {name} tracker needs an engine")
    if name in _PROMPTED:
        return _PROMPTED[name](assistant, engine, decoding, examples=examples, constrain=constrain)
    ours = SqlTracker(assistant, engine, decoding, examples=examples, constrain=constrain)
    return with_examples(ours, assistant, examples)


def engine_options_for(name: str, options: EngineOptions) -> EngineOptions:
    """A baseline runs on the base model, with room for its longer prompt, unless told otherwise."""
    engine = choose_engine(options)
    if name not in _PROMPTED or engine == "openai":
        return options
    room = {} if engine == "transformers" else {"context_size": options.context_size or _BASELINE_CONTEXT}
    return options.model_copy(update={"adapter": options.adapter or "none", **room})
