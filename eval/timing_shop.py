"""The assistant and the conversation that timing.py times."""

import csv
import itertools
import random
from pathlib import Path
from typing import NamedTuple


class Size(NamedTuple):
    domains: int
    rows: int
    faq: int
    turns: int


# What each turn is, its message, and the SQL that a model should write for it.
SCRIPT = [
    ("search", "I'm looking for a red lamp", "UPDATE lamp SET intent='find', colour='red';"),
    ("search", "one for under 40 pounds", "UPDATE lamp SET price<='40';"),
    ("search", "show me more", "CALL more;"),
    ("faq", "When does branch 3 open?", "CALL question;"),
    ("form", "I'd like to order the Aurora", "UPDATE lamp SET intent='order', model='Aurora';"),
    ("form", "deliver it on Friday", "UPDATE lamp SET day='Friday';"),
    ("form", "my name is Alex Morgan", "UPDATE lamp SET name='Alex Morgan';"),
    ("booking", "yes please", "CALL yes;"),
]
DOMAIN = """
  {thing}:
    description: the {thing}s that we sell
    data: {thing}.csv
    slots:
      model: {{type: enum, description: its name}}
      colour: {{type: enum}}
      price: {{type: number, description: in pounds}}
      day: {{type: date, description: of delivery, dates: future}}
      name: {{type: text, description: the customer's name}}
    intents:
      find: {{description: find a {thing}, requires: colour, optional: price, action: search, order: price}}
      order: {{description: order a {thing}, requires: [model, day, name], action: record}}"""


def build(folder: Path, size: Size) -> None:
    """A shop with invented words for names. The conversation is about the domain that has all the rows."""
    rng = random.Random(0)
    words = ["".join(each) for each in itertools.product("bdfgklmnprstvz", "aeiou", "dklmnrst", "aeiou")]
    text = "name: shop\ntimezone: Europe/London\ndomains:"
    for thing in ["lamp", *rng.sample(words, size.domains - 1)]:
        text += DOMAIN.format(thing=thing)
        with (folder / f"{thing}.csv").open("w", newline="", encoding="utf-8") as file:
            table = csv.writer(file)
            table.writerow(["model", "colour", "price", "maker"])
            for i, n in enumerate(rng.sample(range(len(words) ** 2), size.rows if thing == "lamp" else 20)):
                name = " ".join(words[each] for each in divmod(n, len(words))).title()
                row = [("red", "blue", "green")[i % 3], f"£{rng.uniform(5, 90):.2f}", rng.choice(words)]
                table.writerow([name if i or thing != "lamp" else "Aurora", *row])
    text += "\nfaq:\n" + "".join(
        f"  - questions: [When does branch {n} open?]\n    answer: Branch {n} opens at {7 + n % 4} am.\n"
        for n in range(size.faq)
    )
    (folder / "assistant.yaml").write_text(text, "utf-8")


def script_the_engine() -> None:
    from llmdialog import engines

    class Scripted(engines.Engine):
        name = model = "scripted"
        adapted = True

        def complete(self, request: engines.Request) -> engines.Completion:
            said = (sql for _, message, sql in SCRIPT if f"user: {message}\n" in request.prompt)
            return engines.Completion(text=next(said, "CALL unclear;"))

    engines.open_engine = lambda options=None: Scripted()
