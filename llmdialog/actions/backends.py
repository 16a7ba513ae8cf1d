"""The owner's own code: Python functions and HTTP endpoints."""

import importlib
import importlib.util
import inspect
import json
import logging
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from pathlib import Path
from typing import Any

from llmdialog.actions.outcome import Failure, Outcome, Refusal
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
        log.error("%s gave no result: %s", name, type(error).__name__)  # its message may quote the user
        log.debug("the traceback of %s", name, exc_info=True)
        return Outcome(status="unknown")


@cache
def find_function(target: str, folder: Path) -> Callable[..., Any]:
    """`module:function`, looked for beside the assistant's file first."""
    module, _, name = target.partition(":")
    path = folder.resolve().joinpath(*module.split(".")).with_suffix(".py")
    # Loaded by its path, because two assistants may each have an `actions.py`.
    spec = (
        importlib.util.spec_from_file_location(f"_actions_{abs(hash(path))}", path)
        if path.is_file()
        else None
    )
    if spec and spec.loader:
        sys.path += [] if str(folder.resolve()) in sys.path else [str(folder.resolve())]
        loaded = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(loaded)
    else:
        loaded = importlib.import_module(module)
    return getattr(loaded, name)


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
    return _done(json.loads(json.dumps(result, default=str)))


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
    body = (
        response.json() if response.content and "json" in response.headers.get("content-type", "") else None
    )
    if isinstance(body, dict) and "refuse" in body:
        raise Refusal(**body["refuse"])
    if response.is_client_error:
        log.error("%s answered %d", name, response.status_code)
        raise Failure
    response.raise_for_status()
    return _done(body)


def _done(result: Any) -> Outcome:
    rows = isinstance(result, list) and all(isinstance(row, dict) for row in result)
    return Outcome(
        status="done", result=result if rows or isinstance(result, dict | str | None) else {"result": result}
    )
