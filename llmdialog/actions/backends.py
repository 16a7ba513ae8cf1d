"""The owner's own code: Python functions and HTTP endpoints."""

import importlib
import inspect
import json
import logging
import os
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from typing import Any

from llmdialog.actions.outcome import Failure, Outcome, Refusal, as_json
from llmdialog.ontology.model import Action, Values

log = logging.getLogger(__name__)


def call(action: Action, folder: Path, name: str, arguments: Values, key: str) -> Outcome:
    """Never raises. When it cannot tell whether the back end acted, the outcome is `unknown`."""
    future: Future[Outcome] = Future()

    def work() -> None:
        try:
            run = _python if action.kind == "python" else _http
            future.set_result(run(action, folder, name, json.loads(json.dumps(arguments)), key))
        except (Refusal, Failure) as ended:
            future.set_result(ended.outcome)
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=work, daemon=True).start()  # a hung back end must not keep the process alive
    try:
        return future.result(action.timeout)
    except Exception as error:
        # Its message may quote the user, so the log says only where in the owner's code it arose.
        frames = traceback.extract_tb(error.__traceback__)
        own = [
            f" at {f.filename}:{f.lineno}"
            for f in frames
            if Path(f.filename).is_relative_to(folder.resolve())
        ]
        log.error("%s gave no result: %s%s", name, type(error).__name__, "".join(own[-1:]))
        log.debug("the traceback of %s", name, exc_info=True)
        return Outcome(status="unknown")


@cache
def find_function(target: str, folder: Path) -> Callable[..., Any]:
    """`module:function`, looked for beside the assistant's file first."""
    module, _, name = target.partition(":")
    folder = folder.resolve()
    path = folder.joinpath(*module.split("."))
    if path.with_suffix(".py").is_file() or (path / "__init__.py").is_file():
        # Under a package of the folder's own, because two assistants may each have an `actions.py`.
        package = module_from_spec(ModuleSpec(f"_actions_{abs(hash(folder))}", None, is_package=True))
        package.__path__ = [str(folder)]
        sys.modules.setdefault(package.__name__, package)
        sys.path += [] if str(folder) in sys.path else [str(folder)]
        module = f"{package.__name__}.{module}"
    return getattr(importlib.import_module(module), name)


def _python(action: Action, folder: Path, name: str, arguments: Values, key: str) -> Outcome:
    try:
        function = find_function(action.target, folder)
        signature = inspect.signature(function)
        offered = {**arguments, "arguments": arguments, "idempotency_key": key}
        keywords = {each: offered[each] for each in signature.parameters if each in offered}
        if any(parameter.kind is parameter.VAR_KEYWORD for parameter in signature.parameters.values()):
            keywords |= arguments
        signature.bind(**keywords)
    except Exception as error:
        log.error("%s cannot be called: %s", action.target, error)
        raise Failure from None
    result = function(**keywords)
    if inspect.iscoroutine(result):
        import asyncio

        result = asyncio.run(result)
    return Outcome(status="done", result=json.loads(json.dumps(as_json(result))))


def _http(action: Action, folder: Path, name: str, arguments: Values, key: str) -> Outcome:
    import httpx

    try:
        response = httpx.post(
            os.path.expandvars(action.target),
            json={"action": name, "arguments": arguments},
            headers={"Idempotency-Key": key},
            timeout=action.timeout,
        )
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.UnsupportedProtocol, httpx.InvalidURL) as error:
        log.error("%s could not be reached: %s", name, type(error).__name__)
        raise Failure from None  # nothing was sent
    try:
        body = response.json()  # whatever type it declares, or a refusal could pass for success
    except ValueError:
        if response.is_success and response.content and "json" in response.headers.get("content-type", ""):
            raise
        body = None
    if isinstance(body, dict) and (refusal := body.pop("refuse", None)):
        fields = refusal if isinstance(refusal, dict) else {"reason": refusal}
        reason = fields["reason"] if isinstance(fields.get("reason"), str) else "we can't do that"
        raise Refusal(fields.get("slot"), reason, fields.get("alternatives"))
    if not response.is_success:
        log.error("%s answered %d", name, response.status_code)
        return Outcome(status="failed" if response.is_client_error else "unknown")
    return Outcome(status="done", result=body)
