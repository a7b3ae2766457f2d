// Lays out a viewer's panes and bars, and draws them once a frame when the model or the size has changed.
import { make } from "./view-dom.js";
import { watchKeys } from "./view-keys.js";
import { sharedPainter } from "./view-painter.js";
import { Pane } from "./view-pane.js";
import { PLANES } from "./view-planes.js";
import { watchPointer } from "./view-pointer.js";
import { statusBar } from "./view-status.js";
import { toolbar } from "./view-toolbar.js";

const LOST = "The browser has stopped drawing the images. The answers that you have sent are safe.";

export class Screen {
  #model;
  #painter = null;
  #frame = 0;
  #tools;
  #status;
  #fault = make("div", { class: "viewer-fault", role: "alert", hidden: "" });
  #resizes = new ResizeObserver(() => this.draw());

  constructor(model) {
    this.#model = model;
    this.panes = [...Object.keys(PLANES), "MIP"].map((key) => new Pane(model, key));
    this.stage = make(
      "div",
      { class: "viewer-stage", tabindex: 0, role: "application", "aria-label": "Images. Press ? for the keys." },
      ...this.panes.map((pane) => pane.element),
    );
    this.root = make("div", { class: "viewer" });
    this.#tools = toolbar(model, this.stage, watchKeys(this.root, model, this.panes.at(-1)));
    this.#status = statusBar(model, this.stage, this.#tools);
    this.root.append(this.#tools.element, this.stage, this.#status.element, this.#fault);
    this.panes.forEach(watchPointer);
    this.#resizes.observe(this.stage);
    this.#arrange();
    model.on("change", () => {
      this.#arrange();
      this.#frame ||= requestAnimationFrame(() => this.draw());
    });
    model.on("retry", () => this.connect().then(() => this.draw()));
    model.on("cursor", () => {
      for (const pane of this.panes) {
        pane.follow();
      }
    });
  }

  /** Gets ready to draw, or says why that cannot be, and fails. */
  async connect() {
    try {
      const painter = await sharedPainter();
      if (painter !== this.#painter) {
        painter.lost.then(() => this.#stop(LOST, true));
      }
      this.#painter = painter;
      this.#fault.hidden = true;
    } catch (error) {
      this.#stop(error.message, false);
      throw error;
    }
  }

  #stop(message, mayRetry) {
    const retry = make("button", { type: "button", class: "primary" }, "Show them again");
    retry.addEventListener("click", () => {
      for (const peer of this.#model.peers) {
        peer.emit("retry");
      }
      this.stage.focus();
    });
    this.#painter = null;
    this.#fault.replaceChildren(make("p", {}, message), mayRetry ? retry : "");
    this.#fault.hidden = false;
  }

  #arrange() {
    const { look, active, tool } = this.#model;
    const small = Object.keys(PLANES).filter((key) => key !== look.large);
    Object.assign(this.stage.dataset, { three: look.three, mip: look.mip, tool });
    for (const { element, key, shown } of this.panes) {
      element.hidden = !shown;
      element.dataset.place = key === "MIP" ? "mip" : ["large", "first", "second"][small.indexOf(key) + 1];
      element.classList.toggle("active", key === active);
    }
    this.#tools.update();
  }

  draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (this.#painter && this.#model.image) {
      this.#status.update(this.#painter);
      for (const pane of this.panes) {
        pane.draw(this.#painter);
      }
    }
  }

  remove() {
    this.#resizes.disconnect();
    this.#painter = null;
    this.root.remove();
  }
}
