"""What several test modules share."""

from datetime import datetime

from llmdialog.engines import Completion, Engine, Token

NOW = datetime(2027, 3, 1, 10, 0)  # a Monday


class ScriptedEngine(Engine):
    """Writes `script(request)`, or else whatever `sql` holds. It stands in for the model in tests of logic."""

    name = model = "scripted"
    adapted = True

    def __init__(self, script=None):
        self.script, self.sql, self.logprob, self.requests = script, "", 0.0, []

    def complete(self, request):
        self.requests = [*self.requests[-99:], request]
        text = self.script(request) if self.script else self.sql
        tokens = tuple(Token(c, self.logprob if c == "=" else 0.0) for c in text)
        return Completion(text=text, tokens=tokens, prompt_tokens=10, completion_tokens=5)
