// Puts viewers on an otherwise empty page, and records what they tell it.
import { createViewer, linkViewers } from "./viewer.js";

const bytes = async (url) => url && (await fetch(url)).arrayBuffer();

window.viewers = [];

window.mount = async (display, count) => {
  for (const viewer of window.viewers) {
    viewer.destroy();
  }
  const side = Math.ceil(Math.sqrt(count));
  const holders = Array.from({ length: count }, () => document.createElement("div"));
  document.body.style.cssText = `display: grid; gap: 4px; height: 100vh; grid: auto-flow 1fr / repeat(${side}, 1fr)`;
  document.body.replaceChildren(...holders);
  window.viewers = await Promise.all(holders.map((holder) => createViewer(holder, display)));
  linkViewers(window.viewers);
  window.v = window.viewers[0];
  window.told = [];
  for (const name of ["place", "move", "select", "box"]) {
    window.v.on(name, (...details) => window.told.push({ name, detail: details.at(-1) }));
  }
};

window.present = async ({ image, ct, focusMm }) => {
  for (const viewer of window.viewers) {
    await viewer.show({ image: await bytes(image), ct: await bytes(ct), focusMm });
  }
  window.v.focus();
};
