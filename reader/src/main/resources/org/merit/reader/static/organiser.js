// The little that the organiser's pages do by script. Everything else is a plain form.
import { sendFilesOf } from "./upload.js";

/** Shows only the settings that the source and the paradigm use. */
function showWhatApplies(form) {
  const ownFile = form.elements.source?.value === "file";
  form.querySelectorAll(".settings").forEach((section) => {
    section.hidden = ownFile;
  });
  form.querySelectorAll("[data-paradigms]").forEach((field) => {
    field.hidden = !field.dataset.paradigms.split(" ").includes(form.elements.paradigm.value);
  });
}

let attendedMs = Date.now();
for (const event of ["pointermove", "pointerdown", "keydown", "focus"]) {
  addEventListener(event, () => {
    attendedMs = Date.now();
  });
}

/** Keeps an element like its namesake at another address, and follows that address if it moves on. */
async function keepFresh(element) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, Number(element.dataset.everyMs)));
    // Each request counts as use of the session, so a page that nobody attends must stop asking to be logged out.
    const resting = Date.now() - attendedMs > Number(element.dataset.restsAfterMs);
    element.classList.toggle("resting", resting);
    if (document.hidden || resting) continue;
    try {
      const response = await fetch(element.dataset.live, { redirect: "manual" });
      if (response.type === "opaqueredirect" || response.status === 404) return location.reload();
      const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById(element.id);
      if (fresh && fresh.innerHTML !== element.innerHTML && !element.contains(document.activeElement)) {
        element.replaceChildren(...fresh.childNodes);
      }
      element.classList.toggle("stale", !fresh);
    } catch {
      element.classList.add("stale");
    }
  }
}

async function copy(button) {
  const input = document.getElementById(button.dataset.copy);
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Press Ctrl+C";
  }
}

const form = document.getElementById("study-form");
if (form) {
  showWhatApplies(form);
  form.addEventListener("change", () => showWhatApplies(form));
}
document.querySelectorAll("[data-upload]").forEach(sendFilesOf);
document.querySelectorAll("[data-live]").forEach(keepFresh);
document.querySelectorAll("[data-copy]").forEach((button) => button.addEventListener("click", () => copy(button)));
