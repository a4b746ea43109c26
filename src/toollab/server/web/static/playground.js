// Asks one model, or two side by side, and shows each run as it happens.

import { byId, element } from "./dom.js";
import { RunView } from "./run.js";
import { LOST, events } from "./server.js";

const form = byId("ask");
const fields = form.elements;
let running = null; // the AbortController of the question under way

export function setUpPlayground({ models, tools }) {
  const chosenTools = toolChoices(tools);
  const sides = [addSide("First model", models, 0), addSide("Second model", models, 1)];
  const layOut = () => {
    sides[1].card.hidden = !fields.compare.checked;
    byId("fresh-note").hidden = !fields.compare.checked || !tools.some((t) => t.changes_state);
  };
  fields.compare.addEventListener("change", layOut);
  layOut();
  byId("settings").open = matchMedia("(min-width: 56rem)").matches;

  if (!models.length) {
    byId("ask-button").disabled = true;
    sides[0].switches.hidden = true;
    sides[0].view.tell("This server has tools but no model. To ask one, start: toollab serve");
  }
  fields.question.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    byId("ask-button").click();
  });
  // A browser cannot point at a mistake inside a closed section.
  byId("settings").addEventListener("invalid", () => (byId("settings").open = true), true);
  byId("stop").addEventListener("click", () => running?.abort());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    askAll(sides, chosenTools());
  });
}

/** Draws a box for each tool, and returns a function that names the ticked ones. */
function toolChoices(tools) {
  const all = byId("all-tools");
  const boxes = tools.map(({ name, description }) => {
    const box = element("input", { type: "checkbox", value: name, checked: true });
    const label = element("label", { className: "tick", title: description }, box, name);
    byId("tool-choices").append(label);
    return box;
  });
  const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
  all.addEventListener("change", () => boxes.forEach((box) => (box.checked = all.checked)));
  byId("tool-choices").addEventListener("change", () => {
    all.checked = ticked().length === boxes.length;
    all.indeterminate = !all.checked && ticked().length > 0;
  });
  return ticked;
}

function addSide(label, models, place) {
  const card = byId("side").content.firstElementChild.cloneNode(true);
  card.ariaLabel = label;
  const switches = card.querySelector("form");
  switches.model.append(...models.map((name) => new Option(name, name)));
  switches.model.selectedIndex = Math.min(place, models.length - 1);
  switches.addEventListener("submit", (event) => event.preventDefault());
  byId("fresh-note").before(card);
  const hint = "Thoughts, calls and results will appear here. A model's first answer waits for it to load.";
  return { card, switches, view: new RunView(card.querySelector(".run"), hint) };
}

async function askAll(sides, tools) {
  const question = {
    text: fields.question.value,
    tools,
    system: fields.system.value,
    mode: fields.mode.value,
    max_steps: fields.max_steps.valueAsNumber,
    max_tokens: fields.max_tokens.valueAsNumber,
    trace: fields.trace.checked,
    fresh_state: fields.compare.checked,
    seed: Math.floor(Math.random() * 1e9), // both sides meet the same faults
  };
  sides.forEach((side) => side.view.clear());
  setRunning(new AbortController());
  const shown = sides.filter((side) => !side.card.hidden);
  await Promise.all(shown.map((side) => ask(side, question, running.signal)));
  setRunning(null);
}

function setRunning(controller) {
  running = controller;
  // A button that is switched off would drop the keyboard's focus.
  const [off, on] = running ? [byId("ask-button"), byId("stop")] : [byId("stop"), byId("ask-button")];
  if (document.activeElement === off) fields.question.focus({ preventScroll: true });
  off.disabled = true;
  on.disabled = false;
}

async function ask({ switches, view }, question, signal) {
  const own = {
    model: switches.model.value,
    grammar: switches.grammar.checked,
    guards: switches.guards.checked,
    faults: Number(switches.faults.value),
  };
  view.tell("Asking…", true);
  try {
    for await (const row of events("/web/ask", { ...question, ...own }, signal)) {
      view.add(row);
      if (row.kind === "end") return;
    }
    throw new Error(LOST);
  } catch (error) {
    if (signal.aborted) view.tell("Stopped.");
    else view.fail(error.message);
  }
}
