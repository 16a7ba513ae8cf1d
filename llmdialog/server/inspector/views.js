// Turn records and figures as elements. Text only ever goes in as text.

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

const quiet = (text) => element("p", "quiet", text);
const shown = (value) => (typeof value === "string" ? value : JSON.stringify(value));
const percent = (share) => (share === null ? "–" : `${Math.round(share * 100)}%`);

function panel(id, title, ...children) {
  return Object.assign(element("section", "panel", element("h2", "", title), ...children), { id });
}

function table(headings, rows, empty) {
  if (!rows.length) return quiet(empty);
  const row = (tag, cells) => element("tr", "", ...cells.map((cell) => element(tag, "", cell)));
  return element("table", "", row("th", headings), ...rows.map((cells) => row("td", cells)));
}

function meter(value) {
  const bar = Object.assign(element("meter"), { value, low: 0.2, high: 0.8, optimum: 1 });
  return element("span", "meter", bar, percent(value));
}

function tiles(figures) {
  const tile = ([name, value]) => element("div", "tile", element("b", "", value), element("span", "", name));
  return element("div", "tiles", ...Object.entries(figures).map(tile));
}

export function turnDetails(turn) {
  if (!turn) return [quiet("Send a message to see how it is understood. Select a reply to go back to its turn.")];
  const state = Object.entries(turn.state).flatMap(([domain, values]) =>
    Object.entries(values).map(([slot, value]) => {
      const id = `${domain}.${slot}`;
      return [id, shown(value), meter(turn.confidence[id])];
    }),
  );
  const rejected = turn.rejected.map(({ slot, words, reason }) => [slot, words, reason]);
  const decision = [
    ["says", turn.decision.join(", ")],
    ["asks", turn.asks],
    ["confirming", turn.confirming],
    ["events", turn.events.join(", ")],
    ...turn.actions.map((action) => ["runs", `${action.name} ${shown(action.arguments)}`]),
  ].filter(([, text]) => text);
  const terms = decision.flatMap(([name, text]) => [element("dt", "", name), element("dd", "", text)]);
  const cost = {
    "seconds": turn.seconds.toFixed(2),
    "model calls": turn.usage.model_calls,
    "prompt tokens": turn.usage.prompt_tokens,
    "of those, cached": turn.usage.cached_tokens,
    "output tokens": turn.usage.completion_tokens,
  };
  return [
    panel("state", "State", table(["Slot", "Value", "Confidence"], state, "Nothing is set.")),
    panel("sql", "SQL", turn.sql === null ? quiet("The model was not needed.") : element("pre", "", turn.sql.trim())),
    panel("rejected", "Rejected", table(["Slot", "Words", "Reason"], rejected, "Nothing was rejected.")),
    panel("decision", "Decision", element("dl", "", ...terms)),
    panel("cost", "Tokens and time", tiles(cost)),
  ];
}

export function figures(data) {
  const tasks = data.tasks.map((t) => [t.task, t.started, t.completed, meter(t.completed / t.started)]);
  const dropOuts = data.drop_outs.map((d) => [d.question, d.gone, d.waiting]);
  const messages = data.not_understood.map((m) => [m.message, m.times]);
  const summary = {
    "conversations": data.conversations,
    "turns": data.turns,
    "task success": percent(data.task_success),
    "containment": percent(data.containment),
    "fallback rate": percent(data.fallback_rate),
  };
  const definitions =
    "Task success: tasks completed, of those begun. Containment: conversations in which nobody asked for " +
    "a person. Fallback rate: turns that were not understood or out of scope.";
  return [
    panel("summary", "Summary", tiles(summary), quiet(definitions)),
    panel("tasks", "Tasks", table(["Task", "Begun", "Completed", "Success"], tasks, "No task has been begun.")),
    panel(
      "drop-outs",
      "Where people drop out",
      table(["Last question", "Gone", "Active in the last 30 minutes"], dropOuts, "No question was left open."),
    ),
    panel("not-understood", "Not understood", table(["Message", "Times"], messages, "Everything was understood.")),
  ];
}
