from random import Random

from llmdialog.tuning import written
from llmdialog.tuning.business import draw_business, seeds
from llmdialog.understanding.sql import SqlReader
from llmdialog.understanding.statements import to_sql


def test_labels_follow_the_names_that_were_drawn():
    for seed in seeds()[::4]:
        business = draw_business(rng := Random(seed), [seed])
        reader = SqlReader(business.assistant)
        for line in written.lines(seed):
            statements = written.written_example(rng, seed, business, line).statements
            assert tuple(reader.parse(to_sql(statements)).statements) == statements, line


def test_the_setting_becomes_the_context():
    business = draw_business(rng := Random(0), ["noodle-bar"], renamed=False)
    line = "box.order ?ready mix_ins=egg mix_ins=shrimp | at 7 | UPDATE box SET ready='7';"
    context = written.written_example(rng, "noodle-bar", business, line).context
    assert (context.intent.id, context.asks.id) == ("box.order", "box.ready")
    assert context.state["box"].keys() == {"noodle", "sauce", "mix_ins"}
    assert context.state["box"]["mix_ins"] == ["egg", "prawns"]
