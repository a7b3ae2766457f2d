// The reading room: a case's images beside its answer panel, from loading to feedback.
import { choicePanel } from "./read-choice.js";
import { byId, el, HOLD_MS, keyCap, setText, sleep } from "./read-dom.js";
import { Draft } from "./read-draft.js";
import { showFeedback } from "./read-feedback.js";
import { listenToKeys } from "./read-keys.js";
import { marksPanel } from "./read-marks.js";
import { ratingPanel } from "./read-rating.js";
import { createStage } from "./read-stage.js";
import { createStopwatch } from "./read-time.js";

const PANELS = { AFC: choicePanel, ROC: ratingPanel, LROC: marksPanel, FROC: marksPanel };
const SUBMIT = { loading: "Submit", answering: "Submit", saving: "Saving…", feedback: "Next case" };
const COMMENT_LENGTH = 2000;

export async function createRoom(study, draftMemory, breaks) {
  const { task } = study;
  const stage = await createStage(study);
  /** A double press that uncovers an answer in progress must not also send it. */
  let heldUntilMs = 0;
  const draft = new Draft(draftMemory, () => {
    heldUntilMs = 0;
    render();
  });
  const panel = PANELS[task.kind](task, stage, draft);
  const comment = el("textarea", {
    id: "comment",
    rows: 2,
    maxlength: COMMENT_LENGTH,
    input: () => draft.change({ comment: comment.value }),
  });
  const stopwatch = createStopwatch((ms) => {
    draft.addTime(ms);
    breaks.add(ms);
  });
  let phase = "loading";
  let covered = false;
  let feedback = null;
  /** Ends the wait for the reader; null while the page is not waiting for them. */
  let proceed = null;

  function render() {
    panel.render(draft.value);
    if (comment.value !== draft.value.comment) comment.value = draft.value.comment;
    const missing = phase === "answering" ? panel.missing(draft.value) : null;
    setText(byId("hint"), missing ?? "");
    byId("hint").classList.remove("lacking");
    byId("submit").classList.toggle("primary", !missing);
    byId("submit").disabled = !proceed;
  }

  function enter(newPhase, isCovered = covered) {
    stopwatch.run(false);
    [phase, covered] = [newPhase, isCovered];
    draft.editable = phase === "answering" && !covered;
    byId("room").dataset.phase = phase;
    byId("room").inert = covered;
    byId("fields").disabled = !draft.editable;
    byId("submit").replaceChildren(`${SUBMIT[phase]} `, keyCap("Enter"));
    stage.setTool((draft.editable && panel.tool) || "navigate");
    render();
    if (covered || (phase !== "answering" && phase !== "feedback")) return;
    stopwatch.run(true);
    stage.focus();
  }

  function submit() {
    if (covered || !proceed || performance.now() < heldUntilMs) return;
    if (phase === "answering" && panel.missing(draft.value)) return byId("hint").classList.add("lacking");
    const resolve = proceed;
    proceed = null;
    resolve();
  }

  const waitForReader = () =>
    new Promise((resolve) => {
      proceed = resolve;
      render();
    });
  const editing =
    (action) =>
    (...values) =>
      draft.editable && action?.(...values);

  byId("question").textContent = task.question;
  byId("fields").replaceChildren(panel.element);
  if (task.comments) {
    byId("fields").append(
      el("div", { class: "field" }, el("label", { for: "comment" }, "Comment (optional) ", keyCap("C")), comment),
    );
  }
  byId("submit").addEventListener("click", submit);
  // The second half of a double click would undo the first, or press what has come to lie under the pointer.
  byId("room").addEventListener(
    "click",
    (event) => {
      if (event.detail > 1 && event.target.closest("#fields button, .choice")) {
        event.stopPropagation();
        stage.focus();
      }
    },
    { capture: true },
  );
  // After a click on a control the arrow keys should still scroll the image, and Enter should still submit.
  byId("room").addEventListener("click", ({ target, detail }) => {
    if (detail > 0 && target.matches("aside :is(button, button *, [type=radio], [type=range]), .choice")) stage.focus();
  });
  listenToKeys({
    digit: editing(panel.digit),
    erase: editing(panel.erase),
    next: () => (feedback ?? panel).next?.(),
    comment: editing(() => comment.focus()),
    enter: submit,
    escape: stage.focus,
    leaveField(field, byEnter) {
      if (byEnter && field !== comment && panel.submitsFromField) submit();
      else stage.focus();
    },
  });

  return {
    keys: [
      ...panel.keys,
      ...(task.comments ? [["C", "Write a comment"]] : []),
      ["Enter", "Submit the answer"],
      ["Esc", "Leave a field"],
      ["?", "The viewer’s keys"],
    ],
    cover(on) {
      if (phase !== "loading") heldUntilMs = performance.now() + HOLD_MS;
      enter(phase, on);
    },
    forget: () => draft.forget(),

    /** Hides the images, which stay hidden until `ask` has drawn others. */
    clear() {
      feedback = null;
      byId("feedback").replaceChildren();
      enter("loading");
      draft.open(null);
      render();
    },

    async draw(key, images) {
      await stage.show(images);
      draft.open(key);
    },

    /** Waits for a complete answer to the case that was drawn, and locks it. */
    async ask() {
      const answered = waitForReader();
      enter("answering");
      await answered;
      enter("saving");
      return draft.answer();
    },

    async tell(truth) {
      feedback = showFeedback(task, stage, truth);
      byId("feedback").replaceChildren(feedback.element);
      enter("feedback");
      await sleep(HOLD_MS);
      await waitForReader();
    },
  };
}
