// The images of a case: one viewer, or a linked one for each alternative.
import { byId, el } from "./read-dom.js";
import { createViewer, linkViewers } from "./viewer.js";

export async function createStage({ task, display }) {
  const count = task.alternatives;
  const holders = Array.from({ length: count }, () => el("div", { class: "holder" }));
  const places = holders.map((holder, i) =>
    el("div", { class: "place", role: "group", "aria-label": count > 1 ? `Image ${i + 1}` : "Image" }, holder),
  );
  byId("places").replaceChildren(...places);
  byId("places").dataset.count = count;
  const viewers = await Promise.all(holders.map((holder) => createViewer(holder, display)));
  if (count > 1) linkViewers(viewers);
  // So that a script driving the page can find where a position is drawn.
  holders.forEach((holder, i) => Object.assign(holder, { viewer: viewers[i] }));

  return {
    places,
    viewers,
    focus: () => viewers[0].focus(),
    setTool: (tool) => viewers.forEach((viewer) => viewer.setTool(tool)),
    async show(images) {
      viewers.forEach((viewer) => viewer.setTruth([]));
      places.forEach((place) => place.classList.remove("right"));
      await Promise.all(viewers.map((viewer, i) => viewer.show(images[i])));
    },
  };
}
