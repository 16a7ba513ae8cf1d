"""What several test modules share."""

import math
from datetime import datetime
from pathlib import Path

from llmdialog.engines import Completion, Engine, Token

NOW = datetime(2027, 3, 1, 10, 0)  # a Monday


class ScriptedEngine(Engine):
    """Writes `script(request)`, or else whatever `sql` holds. It is the model in tests of logic."""

    name = model = "scripted"
    adapted = True

    def __init__(self, script=None):
        self.script, self.sql, self.logprob, self.requests = script, "", 0.0, []

    def complete(self, request):
        self.requests = [*self.requests[-99:], request]
        text = self.script(request) if self.script else self.sql
        tokens = tuple(Token(c, self.logprob if c == "=" else 0.0) for c in text)
        return Completion(text=text, tokens=tokens, prompt_tokens=10, completion_tokens=5)


LAKESIDE = Path(__file__).parent / "lakeside"


class Chat:
    """A conversation in which each message comes with the SQL that the model is to write for it."""

    def __init__(self, assistant=LAKESIDE, store=":memory:", agent=None):
        from llmdialog import Agent

        self.agent = agent or Agent(assistant, engine=ScriptedEngine(), store=store)
        self.conversation = self.agent.conversation(now=NOW)

    def __call__(self, message, sql="CALL unclear;", probability=1.0):
        self.agent.engine.sql, self.agent.engine.logprob = sql, math.log(probability)
        return self.conversation.send(message)

    def up_to_the_read_back(self, name="Ida Voss"):
        return self(
            f"the Heron on friday at 10am for {name}",
            f"UPDATE hire SET intent='book', boat='Heron', day='friday', time='10am', name='{name}';",
        )
