// What surrounds the room: the header with the reader's progress, and the message that may cover the images.
import { button, byId, el, HOLD_MS, setText, sleep } from "./read-dom.js";

export function showHeader({ study, status, progress }) {
  document.title = study.title;
  byId("title").textContent = study.title;
  byId("preview").hidden = !study.preview;
  byId("where").hidden = status !== "READING";
  const { block, session, sessions, number, of } = progress;
  const training = block === "TRAINING";
  byId("block").textContent = training ? "Training" : sessions > 1 ? `Session ${session} of ${sessions}` : "Test";
  byId("block").classList.toggle("warn", training);
  setText(byId("count"), `Case ${number} of ${of}`);
  Object.assign(byId("progress"), { max: of, value: number - 1 });
}

/** Resolves when the reader presses the message's button; never, if it has none. */
export function showMessage({ name, kind, title, body, action, unasked }) {
  return new Promise((resolve) => {
    const message = byId("message");
    const go = action && button({ class: "primary", click: resolve }, action);
    if (unasked) {
      go.disabled = true;
      sleep(HOLD_MS).then(() => go.removeAttribute("disabled"));
    }
    message.replaceChildren(
      el(
        "div",
        { class: "card" },
        kind && el("p", { class: "kind" }, kind),
        el("h1", { id: "message-title" }, title),
        body,
        go,
      ),
    );
    // The message takes the focus, not its button, so that a screen reader and a long text start at the top.
    message.onkeydown = ({ key, repeat, target }) => key === "Enter" && !repeat && target === message && go?.click();
    setMessage(name);
    message.scrollTop = 0;
    message.focus();
  });
}

export const hideMessage = () => setMessage(null);

function setMessage(name) {
  document.body.dataset.state = name ?? "room";
  byId("message").hidden = !name;
  byId("reopen").hidden = byId("pause").hidden = Boolean(name);
}
