// The list of past runs, a page at a time, and the one that is open.

import { byId, element, showProblem } from "./dom.js";
import { RunView } from "./run.js";
import { get } from "./server.js";

const view = new RunView(byId("past-run"), "Choose a run to see its steps.");
const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const shown = { skip: 0, size: 0, total: 0, runId: null };
let listing = null; // aborted by the next, so that a slow reply cannot replace a newer one

byId("search").addEventListener("input", () => listRuns());
byId("newer").addEventListener("click", () => turnTo(shown.skip - shown.size));
byId("older").addEventListener("click", () => turnTo(shown.skip + shown.size));

const hasPage = (skip) => skip >= 0 && skip < shown.total;
const turnTo = (skip) => hasPage(skip) && listRuns(skip);

export async function listRuns(skip = 0) {
  listing?.abort();
  const { signal } = (listing = new AbortController());
  const query = new URLSearchParams({ search: byId("search").value, skip });
  try {
    const { runs, total, size } = await get(`/web/runs?${query}`, signal);
    Object.assign(shown, { skip, size, total });
    byId("run-list").replaceChildren(...runs.map(listItem));
    byId("run-count").textContent = total
      ? `${(skip + 1).toLocaleString()} to ${(skip + runs.length).toLocaleString()} of ${total.toLocaleString()}`
      : "No runs found.";
    // Not `disabled`, which would drop the keyboard's focus on the last page.
    byId("newer").ariaDisabled = !hasPage(skip - size);
    byId("older").ariaDisabled = !hasPage(skip + size);
    showProblem("");
  } catch (error) {
    if (!signal.aborted) showProblem(error.message);
  }
}

function listItem({ run_id, started, question, model, stop_reason, answered }) {
  const button = element(
    "button",
    { ariaCurrent: run_id === shown.runId },
    element("span", {}, question),
    element("small", { className: answered ? "badge good" : "badge bad" }, stop_reason),
    element("small", {}, `${when.format(new Date(started))} · ${model}`),
  );
  button.addEventListener("click", () => {
    for (const other of byId("run-list").querySelectorAll("button")) other.ariaCurrent = other === button;
    openRun(run_id);
  });
  return element("li", {}, button);
}

async function openRun(runId) {
  shown.runId = runId;
  view.clear("Loading…");
  try {
    const rows = await get(`/web/runs/${encodeURIComponent(runId)}`);
    if (shown.runId !== runId) return;
    view.clear();
    rows.forEach((row) => view.add(row));
  } catch (error) {
    view.fail(error.message);
  }
  byId("past-run").scrollIntoView({ block: "nearest" });
}
