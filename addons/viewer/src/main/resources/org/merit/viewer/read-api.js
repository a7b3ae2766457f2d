// Talks to the server. Every request is safe to repeat, so it is repeated until the server answers.
import { sleep } from "./read-dom.js";

const TIMEOUT_MS = 15_000;
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 4000;

/** The server understood and said no. It may say where the reader now stands. */
export class Refusal extends Error {
  constructor(status, body) {
    super(body.error ?? `The server refused the request (status ${status}).`);
    this.status = status;
    this.state = body.state ?? null;
  }
}

/** `onTrouble` gets what to tell the reader while a request is being repeated, and null afterwards. */
export function createApi(token, onTrouble) {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };

  async function send(url, options) {
    const response = await fetch(url, { headers, cache: "no-store", ...options });
    if (response.ok) return response;
    if (response.status >= 500 || [408, 429].includes(response.status)) throw new Error(`Status ${response.status}`);
    throw new Refusal(response.status, await response.json().catch(() => ({})));
  }

  async function persist(trouble, attempt) {
    try {
      for (let waitMs = FIRST_WAIT_MS; ; waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)) {
        try {
          return await attempt();
        } catch (error) {
          if (error instanceof Refusal) throw error;
          onTrouble(`The server is not answering. ${trouble} Trying again…`);
          await sleep(waitMs);
        }
      }
    } finally {
      onTrouble(null);
    }
  }

  const json = (trouble, method, url, body) =>
    persist(trouble, async () => (await send(url, { method, body, signal: AbortSignal.timeout(TIMEOUT_MS) })).json());

  const bytes = async (url) => url && (await send(url)).arrayBuffer();

  async function image({ url, ctUrl, focusMm }) {
    const [pet, ct] = await Promise.all([bytes(url), bytes(ctUrl)]);
    return { image: pet, ct, focusMm };
  }

  const images = (aCase) => Promise.all(aCase.images.map(image));
  let ahead = null;

  return {
    state: () => json("Your saved answers are safe.", "GET", "/api/read"),
    start: () => json("The study will begin once it does.", "POST", "/api/read/start"),
    answer: (key, answer) =>
      json(
        "This answer is not saved yet; keep the page open.",
        "PUT",
        `/api/read/cases/${key}/answer`,
        JSON.stringify(answer),
      ),

    /** One quiet try: if it fails, the case is fetched again when its turn comes. */
    loadAhead(aCase) {
      ahead = aCase && { key: aCase.key, images: images(aCase).catch(() => null) };
    },

    async images(aCase) {
      const loaded = ahead?.key === aCase.key ? await ahead.images : null;
      ahead = null;
      return loaded ?? persist("Your answers are saved, but this case has not loaded.", () => images(aCase));
    },
  };
}
