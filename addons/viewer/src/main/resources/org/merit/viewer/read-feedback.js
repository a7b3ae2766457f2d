// What a training case held, in words and on the image.
import { button, el } from "./read-dom.js";

/** Draws the truth, and gives the words with a way to step through the lesions. */
export function showFeedback(task, stage, { correct, diseased, rightChoice, lesions, radiusMm, marksHit }) {
  const viewer = stage.viewers[rightChoice ?? 0];
  let at = -1;
  function visit(i) {
    at = i;
    viewer.goTo(lesions[i].centreMm);
  }
  const next = () => lesions.length > 0 && visit((at + 1) % lesions.length);

  viewer.setTruth(lesions.map(({ centreMm }) => ({ centreMm, radiusMm })));
  stage.places[rightChoice]?.classList.add("right");
  next();

  const marked = task.kind === "LROC" || task.kind === "FROC";
  const row = ({ found, trueValue }, i) =>
    el(
      "li",
      {},
      button({ class: "small", click: () => visit(i) }, `Lesion ${i + 1}`),
      marked && (found ? " found" : " missed"),
      task.measurement &&
        trueValue !== null &&
        el("div", { class: "note" }, `True value: ${Number(trueValue.toPrecision(4))}`),
    );
  const strays = marksHit.flatMap((hit, i) => (hit ? [] : [i + 1]));
  const [tone, heading] = verdict(correct, marksHit.includes(true));

  const element = el(
    "div",
    { class: `notice ${tone}` },
    el("h2", {}, heading),
    el(
      "p",
      {},
      rightChoice === null ? truth(diseased, lesions.length) : `The right answer is image ${rightChoice + 1}.`,
    ),
    lesions.length > 0 && el("ul", {}, lesions.map(row)),
    strays.length > 0 && el("p", {}, `${strays.length > 1 ? "Marks" : "Mark"} ${strays.join(", ")} found no lesion.`),
  );
  return { element, next };
}

function verdict(correct, foundSome) {
  if (correct === null) return ["", "The truth"];
  if (correct) return ["good", "Correct"];
  return foundSome ? ["warn", "Partly correct"] : ["bad", "Not correct"];
}

function truth(diseased, count) {
  if (!diseased) return "This case has no lesion.";
  if (count === 0) return "This case is abnormal.";
  return `This case has ${count === 1 ? "one lesion" : `${count} lesions`}, circled on the image.`;
}
