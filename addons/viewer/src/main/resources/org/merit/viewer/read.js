// The reader's way through a study. The server alone says where a reader stands; this page follows it.
import { createApi, Refusal } from "./read-api.js";
import { byId, say, sleep } from "./read-dom.js";
import { hideMessage, showHeader, showMessage } from "./read-frame.js";
import { remembered } from "./read-memory.js";
import * as messages from "./read-messages.js";
import { createRoom } from "./read-room.js";
import { createBreaks } from "./read-time.js";

const WASHOUT_CHECK_MS = 60_000;
const MOVED_ON =
  "That answer was not saved: the case was already answered in another window, or the study was changed. " +
  "This is where you now stand.";

const token = location.hash.slice(1);
const api = createApi(token, (trouble) => say(byId("connection"), trouble));
const drafts = remembered(token, "draft");
const breaks = createBreaks(remembered(token, "stint"));
const note = (text) => say(byId("unsaved"), text);
/** The room is built once, for these settings. */
let study = null;
let room = null;

async function interrupt(message) {
  room?.cover(true);
  await showMessage(message);
  hideMessage();
  room?.cover(false);
}

async function openRoom(state) {
  study = state.study;
  room = await createRoom(study, drafts, breaks);
  byId("reopen").onclick = () => interrupt(messages.instructions(study, room.keys, "Back to the case"));
  byId("pause").onclick = () => interrupt(messages.paused());
  hideMessage();
  room.cover(false);
}

/** Each step gives the state that follows it. */
const STEPS = {
  async INSTRUCTIONS() {
    await interrupt(messages.instructions(study, room.keys, "Start"));
    return api.start();
  },

  async READING({ current, next, progress }) {
    const untouched = drafts.get()?.key !== current.key;
    if (untouched && progress.block === "TEST" && progress.number === 1 && progress.answered > 0) {
      await interrupt(messages.sessionBegins(progress));
    }
    if (breaks.due(study.breakAfterMin)) {
      await interrupt(messages.breakDue(breaks.minutes()));
      breaks.putOff();
    }
    await room.draw(current.key, await api.images(current));
    api.loadAhead(next);
    const { feedback, state } = await save(current.key);
    room.forget();
    if (feedback) await room.tell(feedback);
    return state;
  },

  async WASHOUT({ resumeAt }) {
    if (document.body.dataset.state !== "washout") interrupt(messages.washout(resumeAt));
    await sleep(WASHOUT_CHECK_MS);
    const state = await api.state();
    return state.status === "WASHOUT" ? state : reload();
  },

  DONE: ({ progress }) => interrupt(messages.done(progress)),
  CLOSED: () => interrupt(messages.closed()),
};

async function save(key) {
  for (;;) {
    const answer = await room.ask();
    note(null);
    try {
      return await api.answer(key, answer);
    } catch (error) {
      if (error.status === 409 && error.state) {
        note(error.state.status === "CLOSED" ? error.message : MOVED_ON);
        return { feedback: null, state: error.state };
      }
      if (error.status !== 400 && error.status !== 413) throw error;
      note(`This answer was not saved. ${error.message}`);
    }
  }
}

/** An image is refused once its case is no longer the reader's, as when another window has gone on. */
async function recover(error, before) {
  if (!(error instanceof Refusal)) throw error;
  const state = await api.state();
  if (state.status === before.status && state.current?.key === before.current?.key) throw error;
  return state;
}

function reload() {
  location.reload();
  return new Promise(() => {});
}

async function read() {
  if (!/^[\w-]+$/.test(token)) throw new Refusal(401, {});
  let state = await api.state();
  for (;;) {
    showHeader(state);
    if (room && JSON.stringify(state.study) !== JSON.stringify(study)) await reload();
    if (!room && (state.status === "INSTRUCTIONS" || state.status === "READING")) await openRoom(state);
    room?.clear();
    state = await STEPS[state.status](state).catch((error) => recover(error, state));
  }
}

addEventListener("hashchange", reload);
read().catch(async (error) => {
  byId("where").hidden = true;
  await interrupt(error.status === 401 ? messages.badLink() : messages.failed(error));
  reload();
});
