import { element, figures, turnDetails } from "./views.js";

const $ = (id) => document.getElementById(id);
const POLL_MILLISECONDS = 1000;
const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

let key = sessionStorage.getItem("key");
let assistants = [];
let conversation = null;

async function api(path, body, headers = {}) {
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }), ...headers },
  });
  const data = await response.json();
  if (!response.ok) throw Object.assign(new Error(data.error.message), { status: response.status });
  return data;
}

const chosen = (list = assistants) => list.find((each) => each.name === $("assistant").value);

function showProblem(text) {
  $("problem").textContent = text ?? "";
  $("problem").hidden = !text;
}

function say(tag, who, text) {
  const bubble = $("log").appendChild(element(tag, `bubble ${who}`, text));
  $("log").scrollTop = $("log").scrollHeight;
  return bubble;
}

function select(bubble, turn) {
  for (const other of $("log").querySelectorAll("button")) other.ariaPressed = other === bubble;
  $("details").replaceChildren(...turnDetails(turn));
}

function restart() {
  conversation = { id: `inspector-${randomId()}`, turnKey: randomId(), stored: null };
  $("log").replaceChildren();
  $("save").disabled = true;
  say("div", "assistant", chosen().greeting);
  select(null, null);
  $("message").focus();
}

async function send(event) {
  event.preventDefault();
  const [current, text] = [conversation, $("message").value.trim()];
  if (!text || !current) return;
  $("message").value = "";
  $("send").disabled = true;
  const question = say("div", "user", text);
  const waiting = say("div", "assistant quiet", "…");
  try {
    const body = { model: chosen().name, conversation_id: current.id, messages: [{ role: "user", content: text }] };
    // The key outlives a failure, so that sending the message again is a retry.
    const { llmdialog: turn } = await api("v1/chat/completions", body, { "Idempotency-Key": current.turnKey });
    if (current !== conversation) return;
    const bubble = say("button", "assistant", turn.reply);
    if (!turn.conversation) return; // it was taken for a front end's request for a title
    Object.assign(current, { turnKey: randomId(), stored: turn.conversation });
    bubble.onclick = () => select(bubble, turn);
    select(bubble, turn);
    $("save").disabled = false;
  } catch (error) {
    question.remove();
    say("div", "error", error.message);
    $("message").value ||= text;
  } finally {
    waiting.remove();
    $("send").disabled = false;
  }
}

async function saveTest() {
  const { yaml, file } = await api("admin/tests", { conversation: conversation.stored });
  $("saved-where").textContent = file
    ? `Added to ${file}, which “llmdialog test” runs.`
    : "This assistant's folder is not ours to write to, so download the test.";
  $("saved-yaml").textContent = yaml;
  URL.revokeObjectURL($("download").href);
  $("download").href = URL.createObjectURL(new Blob([yaml], { type: "text/yaml" }));
  $("saved").showModal();
}

async function showView(name) {
  for (const view of ["chat", "figures"]) {
    $(`${view}-view`).hidden = view !== name;
    $(`show-${view}`).ariaPressed = view === name;
  }
  if (name !== "figures" || !chosen()) return;
  const query = new URLSearchParams({ assistant: chosen().name, days: $("days").value });
  $("figures").replaceChildren(...figures(await api(`admin/analytics?${query}`)));
}

// The server reloads a changed file by itself. This says so, and shows the file's mistakes.
async function refresh() {
  const before = assistants;
  try {
    assistants = await api("admin/assistants");
  } catch (error) {
    const locked = error.status === 401 || error.status === 403;
    $("sign-in").hidden = !locked;
    return showProblem(locked ? key && error.message : "The server cannot be reached.");
  }
  $("sign-in").hidden = true;
  const names = (list) => list.map((each) => each.name).join("\n");
  if (names(assistants) !== names(before)) {
    const was = $("assistant").value;
    $("assistant").replaceChildren(...assistants.map(({ name }) => new Option(name, name, false, name === was)));
    if ($("assistant").value !== was) restart();
  }
  const [now, earlier] = [chosen(), chosen(before)];
  if (earlier && earlier.loaded !== now.loaded) {
    $("notice").textContent = `Reloaded at ${new Date(now.loaded * 1000).toLocaleTimeString()}`;
  }
  showProblem(now.problem && `The last good version is still being served.\n${now.problem}`);
}

async function poll() {
  if ($("sign-in").hidden && !document.hidden) await refresh();
  setTimeout(poll, POLL_MILLISECONDS);
}

$("composer").onsubmit = send;
$("restart").onclick = restart;
$("save").onclick = saveTest;
$("close-saved").onclick = () => $("saved").close();
$("show-chat").onclick = () => showView("chat");
$("show-figures").onclick = $("days").onchange = () => showView("figures");
$("assistant").onchange = () => {
  restart();
  return showView($("chat-view").hidden ? "figures" : "chat");
};
$("sign-in").onsubmit = (event) => {
  event.preventDefault();
  sessionStorage.setItem("key", (key = $("key").value.trim()));
  return refresh();
};
window.onunhandledrejection = (event) => ($("notice").textContent = event.reason.message);
poll();
