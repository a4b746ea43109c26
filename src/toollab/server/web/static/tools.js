// A form for each tool. It checks nothing itself, so that students see the server's own errors.

import { byId, element } from "./dom.js";
import { send } from "./server.js";

export function setUpTools(tools) {
  byId("tools").append(...tools.map(toolForm));
  if (!tools.length) byId("tools").append("This server has no tools.");
}

function toolForm({ name, description, parameters, changes_state }) {
  const fields = Object.entries(parameters.properties ?? {}).map(([key, schema]) =>
    field(key, { ...schema }, parameters.required?.includes(key)), // a schema may be just `true`
  );
  const output = element("output");
  const schema = element("pre", {}, JSON.stringify(parameters, null, 2));
  const form = element(
    "form",
    { className: "card", ariaLabel: name, autocomplete: "off" },
    element("h2", {}, name, changes_state && element("small", { className: "badge" }, "changes state")),
    element("p", { className: "muted" }, description),
    ...fields.map(({ label }) => label),
    element("button", { className: "primary" }, "Call"),
    output,
    element("details", {}, element("summary", {}, "JSON Schema"), schema),
  );
  let busy = false; // a double click must not add a task twice
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    // Joined as text, because JavaScript would round a long number.
    const members = fields.map(({ member }) => member()).filter(Boolean);
    await call(name, `{${members.join(", ")}}`, output);
    busy = false;
  });
  return form;
}

async function call(name, body, output) {
  const path = `/tools/${encodeURIComponent(name)}`;
  const request = element("pre", {}, `POST ${path}\n${body}`);
  output.replaceChildren(request);
  try {
    const response = await send(path, { body });
    const reply = `HTTP ${response.status}\n${await response.text()}`;
    output.append(element("pre", { className: response.ok ? "reply" : "reply failed" }, reply));
  } catch (error) {
    output.append(element("p", { className: "problem" }, error.message));
  }
}

/** A labelled control, and a function that gives its `"key": value`, or nothing to leave it out. */
function field(key, whole, required) {
  const kinds = whole.anyOf?.filter((kind) => kind.type !== "null");
  const schema = kinds?.length === 1 ? { ...kinds[0], ...whole } : whole;
  const nullable = kinds?.length < whole.anyOf?.length;
  const choices = schema.enum ?? (schema.type === "boolean" ? [true, false] : null);
  const control = choices ? select(choices, required && !nullable) : textBox(schema);
  const isText = schema.type === "string" && !choices;

  const value = () => {
    if (control.value) return isText || !isJson(control.value) ? JSON.stringify(control.value) : control.value;
    if (required && nullable) return "null";
    return required && isText ? '""' : "";
  };
  const facts = [
    schema.format ?? schema.type ?? "JSON",
    required ? "required" : "default" in schema ? `default ${JSON.stringify(schema.default)}` : "optional",
  ];
  const label = element(
    "label",
    { className: "field" },
    element("span", {}, element("code", {}, key), " ", element("small", {}, facts.join(", "))),
    control,
    schema.description && element("small", {}, schema.description),
  );
  return { label, member: () => value() && `${JSON.stringify(key)}: ${value()}` };
}

function select(choices, required) {
  const options = choices.map((choice) => new Option(String(choice), JSON.stringify(choice)));
  return element("select", {}, !required && new Option("(not given)", ""), ...options);
}

function textBox({ type }) {
  const example = { array: '["a", "b"]', object: '{"key": "value"}' }[type];
  const plain = { spellcheck: false, autocapitalize: "off" };
  return example ? element("textarea", { ...plain, placeholder: example }) : element("input", plain);
}

function isJson(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
