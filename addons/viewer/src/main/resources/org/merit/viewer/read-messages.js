// The pages of words that come before, between and after cases. Each is {name, title, body}, with perhaps the
// `action` on its button; one that is `unasked` follows straight on an answer.
import { el } from "./read-dom.js";

const p = (...children) => el("p", {}, ...children);
const cases = (count) => (count === 1 ? "1 case" : `${count} cases`);
const RESUME = "You can stop at any time: your link brings you back to where you left off.";

export function instructions(study, keys, action) {
  const paragraphs = study.instructions.split(/\r?\n\s*\n/).filter((text) => text.trim());
  const words = [
    ...paragraphs.map((text) => el("p", { class: "as-typed" }, text)),
    el("p", { class: "notice as-typed" }, study.task.question),
  ];
  const help = [
    el("h2", {}, "Use the mouse, or these keys"),
    el(
      "dl",
      {},
      keys.flatMap(([key, use]) => [el("dt", {}, el("kbd", {}, key)), el("dd", {}, use)]),
    ),
    el("p", { class: "note" }, "A submitted answer is saved at once and cannot be changed."),
  ];
  return {
    name: "instructions",
    kind: "Instructions",
    title: study.title,
    action,
    body: [el("div", { class: "columns" }, el("div", {}, words), el("div", { class: "help" }, help))],
  };
}

export function sessionBegins({ session, sessions, of }) {
  const size = sessions > 1 ? `Session ${session} of ${sessions} has ${cases(of)}.` : `The test has ${cases(of)}.`;
  return {
    name: "session",
    title: session === 1 ? "The test begins" : `Session ${session} begins`,
    action: "Begin",
    unasked: true,
    body: [
      p(session === 1 && "Training is complete. ", "From here on your answers count, and there is no feedback."),
      p(`${size} ${RESUME}`),
    ],
  };
}

export const breakDue = (minutes) => ({
  name: "break",
  title: "Time for a break",
  action: "Continue reading",
  unasked: true,
  body: [
    p(
      `You have been reading for ${minutes === 1 ? "1 minute" : `${minutes} minutes`}. Please rest your eyes for at least five minutes.`,
    ),
    p(`Your answers are saved. ${RESUME}`),
  ],
});

export const paused = () => ({
  name: "paused",
  title: "Paused",
  action: "Continue reading",
  body: [p("The image is hidden and the reading time has stopped."), p(RESUME)],
});

export function washout(resumeAt) {
  // Up to the next minute, so that a reader who comes at the time shown is let in.
  const at = new Date(Math.ceil(Date.parse(resumeAt) / 60_000) * 60_000);
  return {
    name: "washout",
    title: "This session is complete",
    body: [
      p("Thank you. Your answers are saved. The next session opens on"),
      el(
        "p",
        { class: "date" },
        el("time", { datetime: resumeAt }, at.toLocaleString(undefined, { dateStyle: "full", timeStyle: "short" })),
      ),
      p("That is your local time. The wait is part of the study’s design. Please open the same link again then."),
    ],
  };
}

export const done = ({ total }) => ({
  name: "done",
  title: "You have finished",
  body: [p(`Thank you. You have read ${cases(total)}, and every answer is saved.`), p("You can close this page.")],
});

export const closed = () => ({
  name: "closed",
  title: "This study is closed",
  body: [
    p("It takes no more answers, and those saved earlier are kept. If you expected to read, please ask the organiser."),
  ],
});

export const badLink = () => ({
  name: "bad-link",
  title: "This link does not work",
  body: [
    p("It may have been cut short when it was copied, or the organiser may have replaced or withdrawn it."),
    p("Open the whole link from your invitation, or ask the organiser for a new one. Saved answers are kept."),
  ],
});

export const failed = (error) => ({
  name: "failed",
  title: "The images could not be shown",
  action: "Try again",
  body: [
    p("Your saved answers are safe. If this happens again, please send the organiser the line below."),
    el("p", { class: "notice bad as-typed" }, error.message),
  ],
});
