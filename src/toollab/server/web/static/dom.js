// Small helpers for building the page.

export const byId = (id) => document.getElementById(id);

/** A new element. Children that are strings become text, never markup. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export function showProblem(message) {
  byId("problem").textContent = message;
}
