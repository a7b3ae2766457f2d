// Sends a form's files one by one as soon as they are chosen, and holds the form back until they are there.
const byId = (id) => document.getElementById(id);

function request(method, address, csrf, file, onProgress) {
  return new Promise((resolve, reject) => {
    const call = new XMLHttpRequest(); // fetch cannot tell how much has been sent
    call.open(method, address);
    call.setRequestHeader("X-CSRF-Token", csrf);
    call.setRequestHeader("Content-Type", "application/octet-stream");
    call.responseType = "json";
    call.upload.onprogress = (event) => onProgress?.(event.loaded);
    call.onload = () => resolve(call);
    call.onerror = () =>
      reject(
        new Error(
          "The connection broke, or the file changed or is too large for the server. What has arrived is kept: choose the same files again to send the rest.",
        ),
      );
    call.send(file);
  });
}

async function send(...parts) {
  let call = await request(...parts);
  while (call.status === 429) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    call = await request(...parts);
  }
  if (new URL(call.responseURL).pathname === "/organiser/login") {
    throw new Error("You were logged out. Reload the page and log in: what has arrived is kept.");
  }
  if (call.response?.held === undefined) {
    throw new Error(call.response?.error ?? `The server refused the upload (${call.status}). Reload the page.`);
  }
  return call.response.held;
}

export function sendFilesOf(form) {
  const csrf = form.elements.csrf.value;
  let queue = Promise.resolve();
  let pending = 0;
  const arrived = new Set(); // of a batch that has not ended well, so that another try can skip them

  const showHeld = (text) => byId("held")?.replaceChildren(text);

  function enqueue(work) {
    pending++;
    byId("upload-fault").hidden = true;
    queue = queue
      .then(work)
      .catch((fault) => {
        byId("upload-fault").textContent = fault.message;
        byId("upload-fault").hidden = false;
        byId("upload-fault").scrollIntoView({ block: "center" });
        byId("waiting").hidden = true;
      })
      .then(() => {
        if (--pending > 0) return;
        byId("sending").hidden = true;
        if (!byId("waiting").hidden) form.submit();
      });
  }

  async function sendAll(files) {
    const bar = byId("sent");
    bar.max = Math.max(
      1,
      files.reduce((sum, file) => sum + file.size, 0),
    );
    byId("sending").hidden = false;
    let done = 0;
    for (const [n, file] of files.entries()) {
      const name = file.webkitRelativePath || file.name;
      byId("sending-note").textContent = `Sending ${n + 1} of ${files.length}: ${name}`;
      const more = n < files.length - 1;
      const version = `${file.size} ${file.lastModified} ${name}`;
      if (!more || !arrived.has(version)) {
        const address = `${form.dataset.upload}?name=${encodeURIComponent(name)}&more=${more}`;
        showHeld(
          await send("PUT", address, csrf, file, (bytes) => {
            bar.value = done + bytes;
          }),
        );
        arrived.add(version);
      }
      done += file.size;
    }
    arrived.clear();
  }

  form.querySelectorAll("input[type=file]").forEach((input) =>
    input.addEventListener("change", () => {
      const files = [...input.files];
      // Emptied, so that choosing the same file again, once mended, counts as a change.
      if (input.classList.contains("unseen")) input.value = "";
      enqueue(() => sendAll(files));
    }),
  );
  byId("discard")?.addEventListener("click", () =>
    enqueue(async () => {
      arrived.clear();
      showHeld(await send("DELETE", form.dataset.upload, csrf));
    }),
  );
  form.addEventListener("submit", (event) => {
    if (pending === 0) return;
    event.preventDefault();
    byId("waiting").hidden = false;
  });
  addEventListener("beforeunload", (event) => {
    if (pending > 0) event.preventDefault();
  });
}
