// Every request to the server. The token lasts as long as the tab, since students share machines.

export const token = {
  get: () => sessionStorage.getItem("token"),
  set: (value) => sessionStorage.setItem("token", value),
  forget: () => sessionStorage.removeItem("token"),
};

export const LOST = "The server cannot be reached. Check that it is still running.";

/** A GET, or with a body a POST. Any reply is returned, whatever its status. */
export async function send(path, { body, signal } = {}) {
  const headers = body ? { "Content-Type": "application/json" } : {};
  if (token.get()) headers.Authorization = `Bearer ${token.get()}`;
  try {
    // The origin leaves out any NAME@ in the page's address, which fetch would refuse.
    const method = body ? "POST" : "GET";
    return await fetch(location.origin + path, { method, headers, body, signal });
  } catch (error) {
    throw signal?.aborted ? error : new Error(LOST);
  }
}

export async function get(path, signal) {
  return (await checked(await send(path, { signal }))).json();
}

/** The server-sent events that answer a POST, which EventSource cannot make. */
export async function* events(path, value, signal) {
  const response = await checked(await send(path, { body: JSON.stringify(value), signal }));
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  while (true) {
    const { value: more, done } = await reader.read().catch(() => ({ done: true }));
    if (done) return;
    const parts = (unread + more).split("\n\n");
    unread = parts.pop();
    for (const part of parts) {
      const event = JSON.parse(part.slice("data: ".length));
      if (event.error) throw new Error(event.error.message);
      yield event;
    }
  }
}

async function checked(response) {
  if (response.ok) return response;
  const body = await response.json().catch(() => null);
  const message = body?.error?.message ?? `The server answered with HTTP ${response.status}.`;
  throw Object.assign(new Error(message), { status: response.status });
}
