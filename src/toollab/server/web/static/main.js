// Signs in if the server has a class, and then switches between the three views.

import { byId, showProblem } from "./dom.js";
import { setUpPlayground } from "./playground.js";
import { listRuns } from "./runs.js";
import { get, token } from "./server.js";
import { setUpTools } from "./tools.js";

async function start() {
  let setup;
  try {
    setup = await get("/web/setup");
  } catch (error) {
    return error.status === 401 ? askForToken() : showProblem(error.message);
  }
  byId("sign-in").hidden = true;
  byId("sign-in").reset();
  byId("sign-out").hidden = !setup.student;
  byId("sign-out").textContent = `Sign out ${setup.student}`;
  document.querySelector("nav").hidden = false;
  setUpPlayground(setup);
  setUpTools(setup.tools);
  const show = () => showView(setup.models.length ? "playground" : "tools");
  addEventListener("hashchange", show);
  show();
}

function askForToken() {
  if (token.get()) showProblem("That token is not one of this class's. Check it with your teacher.");
  token.forget();
  byId("sign-in").hidden = false;
  byId("sign-in").token.select();
}

function showView(fallback) {
  const views = [...document.querySelectorAll(".view")];
  const wanted = views.find((view) => `#${view.id}` === location.hash) ?? byId(fallback);
  for (const view of views) view.hidden = view !== wanted;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#${wanted.id}` ? "page" : null;
  }
  showProblem("");
  if (wanted.id === "runs") listRuns();
}

byId("sign-in").addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = event.target.querySelector("button");
  token.set(event.target.token.value.trim());
  button.disabled = true;
  await start();
  button.disabled = false;
});

byId("sign-out").addEventListener("click", () => {
  token.forget();
  location.reload();
});

// The page follows the system's theme until this button, which a projector often calls for.
const root = document.documentElement;
root.style.colorScheme = localStorage.getItem("theme") ?? "";
byId("theme").addEventListener("click", () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.style.colorScheme = (root.style.colorScheme || system) === "dark" ? "light" : "dark";
  localStorage.setItem("theme", root.style.colorScheme);
});

start();
