// Draws the rows of one run, whether it is under way or from the log.

import { element } from "./dom.js";

export class RunView {
  constructor(container, hint) {
    this.rows = element("div", { className: "rows" });
    this.status = element("p", { className: "status muted", role: "status" }, hint);
    this.drafts = new Map();
    container.append(this.rows, this.status);
  }

  clear(status = "") {
    this.rows.replaceChildren();
    this.drafts.clear();
    this.tell(status);
  }

  tell(status, busy = false) {
    this.status.textContent = status;
    this.status.classList.toggle("busy", busy);
  }

  fail(message) {
    this.rows.append(element("p", { className: "problem", role: "alert" }, message));
    this.tell("");
  }

  add(row) {
    if (row.kind === "status") this.tell(row.text, true);
    else if (row.kind === "end") this.tell(row.text);
    else if (row.kind === "step") this.#addStep(row);
    else if (this.drafts.has(row.kind)) this.drafts.get(row.kind).lastChild.append(row.text);
    else this.#addRow(row);
  }

  #addRow({ kind, text = "", note, failed, draft }) {
    const label = kind[0].toUpperCase() + kind.slice(1);
    const row = element(
      "div",
      { className: `row ${kind}${failed ? " failed" : ""}${draft ? " draft" : ""}` },
      element("b", {}, label),
      element("div", { className: "text" }, text, note && element("small", {}, note)),
    );
    if (draft) this.drafts.set(kind, row);
    this.rows.append(row);
  }

  #addStep({ text, note, token_view }) {
    for (const draft of this.drafts.values()) draft.remove();
    this.drafts.clear();
    const heading = [element("b", {}, text), element("small", {}, note)];
    if (!token_view) {
      this.rows.append(element("div", { className: "step" }, ...heading));
      return;
    }
    const link = element("span", { className: "link" }, "Token view");
    const step = element("details", {}, element("summary", { className: "step" }, ...heading, link));
    // The page's only markup from the server, which escapes all the text in it.
    const draw = () => step.insertAdjacentHTML("beforeend", token_view);
    step.addEventListener("toggle", draw, { once: true });
    this.rows.append(step);
  }
}
