import pytest
import sacrebleu
import small_sets
from oracle import Oracle, message_in

from llmdialog.engines import Decoding, Settings, load_settings
from llmdialog.evaluation import load_dataset, make_tracker, run_tracker, score
from llmdialog.evaluation.bench import Journal

USERS = "{assistant: bike-shop, seeds: 1, tracking: {work: simulate, limit: 10, baseline: %s, grid: %s}}"


def values(cell):
    return {name: estimate["value"] for name, estimate in cell["measures"].items()}


def hearing(engine, monkeypatch, is_deaf):
    oracle = Oracle(monkeypatch, lambda _, sql, request: "nonsense" if is_deaf(request) else sql)
    engine.tracks = oracle.script


def test_a_setting_that_is_proved_better_is_written_for_chat(bench, engine, monkeypatch):
    hearing(engine, monkeypatch, lambda request: not request.decoding.presence_penalty)
    found = bench(USERS % ("{}", "[{presence_penalty: 1}, {frequency_penalty: 1}]"))
    baseline, good, idle = found.tracking.cells.values()
    assert (values(baseline)["task_success"], values(baseline)["invalid_sql_rate"]) == (0, 1)
    assert values(good)["task_success"] == 1 and good["measures"]["task_success"]["interval"][0] < 0.8
    test = good["comparisons"]["task_success"]
    assert test["verdict"] == "better" and test["corrected_p_value"] > test["p_value"] == 2 / 2**10
    assert {each["verdict"] for each in idle["comparisons"].values()} == {"no real difference"}
    assert load_settings(found.out / "settings.yaml") == Settings(tracking=Decoding(presence_penalty=1))


def test_a_better_setting_that_chat_cannot_use_is_only_mentioned(bench, engine, monkeypatch):
    hearing(engine, monkeypatch, lambda request: request.grammar)
    advice = bench(USERS % ("{}", "{constrain: false}")).tracking.recommendation
    assert advice["cell"] == "baseline" and "constrain=off gave task success 100%" in advice["reason"]


def test_the_baseline_stays_when_nothing_differs(bench):
    found = bench("replies: {limit: 12, grid: {presence_penalty: 1}}")
    assert "no real difference" in found.text and "No setting made a real difference" in found.text
    assert load_settings(found.out / "settings.yaml") == Settings()


def test_a_small_sample_proves_nothing_and_says_so(bench):
    found = bench("replies: {limit: 4, grid: {temperature: 1.5}}")
    test = found.replies.cells["temperature=1.5"]["comparisons"]["fallback_rate"]
    assert (test["difference"], test["verdict"]) == (1, "too few to tell")


def test_a_difference_that_is_likely_but_unproved_is_not_called_none(bench, engine):
    script = engine.script
    engine.script = lambda r: script(r) if r.decoding.presence_penalty or "{" not in r.prompt[60:] else "Oh."
    found = bench("replies: {limit: 12, grid: {presence_penalty: 1}}").replies
    assert found.cells["presence_penalty=1"]["comparisons"]["fallback_rate"]["verdict"] == "perhaps better"
    assert found.recommendation["cell"] == "baseline" and "a larger sweep" in found.recommendation["reason"]


def test_replies_get_variety_unless_it_costs_faithfulness(bench):
    found = bench("replies: {limit: 14, grid: {temperature: [1.5, 0.7]}}")
    greedy, wild, varied = map(values, found.replies.cells.values())
    assert (greedy["fallback_rate"], greedy["slot_error_rate"], greedy["repetition"]) == (0, 0, 0)
    assert (wild["fallback_rate"], wild["slot_error_rate"], wild["repetition"]) == (1, 1, 0.5)
    assert wild["words_per_reply"] == 3
    assert varied["distinct_2"] > greedy["distinct_2"] == wild["distinct_2"] == pytest.approx(1 / 3)
    assert load_settings(found.out / "settings.yaml") == Settings(replies=Decoding(temperature=0.7))


def test_a_faster_engine_option_is_recommended_as_a_flag(bench, engine, monkeypatch):
    clock = [0.0]

    def now():
        clock[0] += 1 if engine.opened[-1].threads else 2
        return clock[0]

    monkeypatch.setattr("llmdialog.evaluation.bench.replies.perf_counter", now)
    monkeypatch.setattr("llmdialog.evaluation.bench.analysis.LEAST_COST_CHANGE", 0.05)
    found = bench("replies: {limit: 10, grid: {threads: 3}}")
    assert found.replies.recommendation["flags"] == ["--threads 3"]
    assert "lower time a turn" in found.text and "--threads 3" in found.text


def test_conversation_tests_are_scored_slot_by_slot_past_a_failure(bench, engine, tmp_path):
    (tmp_path / "mine.yaml").write_text("""
        - name: half right
          turns:
            - {user: a road bike for 3 days, state: {hire.kind: road, hire.days: 3, hire.model: null}}
            - {user: hello again, state: {hire.kind: {is_set: true}}}
        - name: right
          turns: [{user: a road bike, state: {hire.kind: road}}]
    """)
    engine.tracks = lambda r: "UPDATE hire SET kind='road';" if "road" in message_in(r) else "CALL hello;"
    found = values(bench("{assistant: bike-shop, tracking: {files: mine.yaml}}").tracking.cells["baseline"])
    wanted = {"task_success": 1 / 2, "joint_goal_accuracy": 2 / 3, "slot_f1": 6 / 7, "invalid_sql_rate": 0}
    assert {name: found[name] for name in wanted} == pytest.approx(wanted)


def test_an_assistants_own_examples_reach_the_tracker(bench, engine, tmp_path):
    (tmp_path / "taught.yaml").write_text(
        "[{name: a, turns: [{user: a teal mug, state: {mugs.colour: teal}}]}]"
    )
    (tmp_path / "assistant.yaml").write_text("""
        name: mugs
        examples: taught.yaml
        domains:
          mugs:
            slots: {colour: {type: enum, values: [teal, red]}}
            intents: {order: {requires: [colour], action: record}}
    """)
    engine.adapted = False  # so that they show in the prompt
    found = bench("{assistant: assistant.yaml, tracking: {limit: 4}}")
    assert "simulated users" in found.tracking.work
    assert any("a teal mug" in str(request.prompt) for request in engine.measured)


def test_a_data_set_gets_the_figures_that_eval_gives(bench, engine, tmp_path):
    folder = small_sets.multiwoz_folder(tmp_path / "woz")
    path = small_sets.write(folder / "dev.json", small_sets.dials(a=small_sets.STAY, b=small_sets.MEAL))
    pool = small_sets.write(folder / "pool.json", small_sets.dials(c=small_sets.STAY, d=small_sets.MEAL))

    def tracks(request):
        known = request.cache_key.startswith("track:") and message_in(request) != "hello"
        return small_sets.faultless(request) if known and "taxi from" not in message_in(request) else "oops"

    engine.tracks = tracks
    grid = "[{examples: 2}, {tracker: [no-model, icdst]}]"
    cells = bench(
        f"tracking: {{work: multiwoz, grid: {grid}}}", "--data", path, "--examples", pool
    ).tracking.cells
    wanted = score(
        run_tracker(load_dataset("multiwoz", path), lambda each: make_tracker("sql", each, engine))
    )
    found = values(cells["baseline"])
    assert 0 < found["joint_goal_accuracy"] == wanted.joint_goal_accuracy < 1
    assert (found["slot_f1"], found["invalid_sql_rate"]) == pytest.approx(
        (wanted.slot_f1, wanted.invalid_output_rate)
    )
    assert {cell["turns"] for cell in cells.values()} == {5}
    assert cells["tracker=icdst"]["setting"]["adapter"] == "none"


def test_bleu_is_sacrebleus_against_sgds_system_turns(bench, tmp_path):
    folder = small_sets.sgd_folder(tmp_path / "sgd")
    dialogues = [small_sets.sgd_dialogue(name, "Pottery_1") for name in "ab"]
    dialogues[1]["turns"][1]["utterance"] = "I found Glaze and Mud Hut for you."
    small_sets.write(folder / "dialogues_001.json", dialogues)
    found = bench(None, "--study", "replies", "--work", "sgd", "--data", folder, "--vary", "temperature=0")
    with Journal(found.out) as journal:
        replies, references = zip(*((t.reply, t.reference) for t in journal.trials.values()), strict=True)
    assert len(set(references)) == 2 and "Glaze and Mud Hut (level easy)" in replies[0]
    bleu = values(found.replies.cells["baseline"])["bleu"]
    assert bleu == pytest.approx(sacrebleu.corpus_bleu(replies, [references]).score) and bleu > 10
