"""An engine that knows what each simulated user meant, to test the simulator apart from any model."""

import re

from support import ScriptedEngine

from llmdialog.evaluation.simulation.speech import Speech
from llmdialog.understanding.statements import Act, Assign, Begin, Call, Keyword, to_sql

CALLS = {"agree": Act.YES, "yes": Act.YES, "no": Act.NO, "no_preference": Act.SKIP}


def statements(message):
    if message.act in CALLS:
        return [Call(CALLS[message.act])]
    if message.act == "remove":
        return [Assign(slot, Keyword.NULL) for slot in message.words]
    found = [Begin(message.intent)] if message.intent else []
    for slot, words in message.words.items():
        bound = re.fullmatch(r"(?:no more than|up to) (.*)|(.*) at most", words)
        if bound:
            found.append(Assign(slot, bound[1] or bound[2], "<="))
        else:
            found += [
                Assign(slot, each) for each in (words.split(" and ") if slot.type == "list" else [words])
            ]
    return found


def message_in(request):
    return re.findall(r"^user: (.*)$", request.prompt, re.M)[-1]


class Oracle(ScriptedEngine):
    """`hears(message, sql, request)` can make it mishear."""

    def __init__(self, monkeypatch, hears=lambda message, sql, request: sql):
        super().__init__(self._answer)
        self.said, self.hears, say = {}, hears, Speech.say

        def overheard(*args, **kwargs):
            message = say(*args, **kwargs)
            self.said[message.text] = message
            return message

        monkeypatch.setattr(Speech, "say", overheard)

    def _answer(self, request):
        if message := self.said.get(message_in(request)):
            return self.hears(message, to_sql(statements(message)), request)
        return "CALL hello;"
