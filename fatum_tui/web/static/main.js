// Starts the page, and takes each press through the app and the browser's storage to the screen, in that order.

import "./keys.js";
import { tumble } from "./dice.js";
import {
  announce,
  byId,
  clearTrouble,
  closeDialog,
  dialog,
  download,
  drawDialog,
  drawTurn,
  redrawPage,
  showStatus,
  showTrouble,
} from "./draw.js";
import { encodeBase64 } from "./encoding.js";
import { RuntimeUnavailable, startApp } from "./python.js";
import { BrowserStorage } from "./storage.js";

// One byte more than the largest save, so that the app refuses a larger file without our reading it all.
const MOST_UPLOAD_BYTES = 16 * 2 ** 20 + 1;

/** @type {Contents} */
const contents = JSON.parse(byId("contents").textContent ?? "");
const storage = new BrowserStorage(contents);
let words = contents.words;
/** @type {Files} */
let files = {};
/** @type {((request: AppRequest) => Reply) | undefined} */
let ask;

function isBusy() {
  return document.body.hasAttribute("data-busy");
}

/** @param {string} sentence */
function fail(sentence) {
  ask = undefined;
  closeDialog();
  document.getElementById("loading")?.remove();
  showTrouble(sentence, words.loadAgain, () => location.reload());
}

/** @param {unknown} error */
function reportStorage(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  showTrouble(isFull ? words.storageFull : words.storageRefused, words.downloadSave, () => send({ kind: "download" }));
}

function applyTheme() {
  document.documentElement.dataset.theme = atob(files.theme ?? "");
}

/** Read the stored files. Where the browser refuses, play goes on without them. */
async function readFiles() {
  try {
    files = await storage.read();
  } catch (error) {
    reportStorage(error);
  }
  applyTheme();
}

/** @param {Reply} reply */
async function show(reply) {
  if (reply.dice) {
    closeDialog();
    await tumble(reply.dice);
  }
  document.documentElement.lang = reply.language;
  applyTheme();
  if (reply.page && reply.isNewTurn) {
    closeDialog();
    drawTurn(reply.page);
    showStatus("");
  } else if (reply.page) {
    redrawPage(reply.page);
  }
  if (reply.dialog) drawDialog(reply.dialog);
  if (reply.focus) byId(reply.focus).focus();
  if (reply.status) showStatus(reply.status);
  if (reply.announcement) announce(reply.announcement);
  if (reply.download) download(reply.download);
  if (reply.failure) fail(reply.failure);
}

/**
 * Store what a reply has changed.
 * @param {Reply} reply
 * @returns {Promise<boolean>} false if another tab has got there first
 */
async function store(reply) {
  for (const [path, data] of Object.entries(reply.files)) {
    if (data === null) delete files[path];
    else files[path] = data;
  }
  try {
    if (!(await storage.write(reply.files, files))) return false;
    clearTrouble();
  } catch (error) {
    reportStorage(error);
  }
  return true;
}

/** Take up the files as another tab has left them. */
async function catchUp() {
  const { hasUnstoredMoves } = storage;
  await readFiles();
  await exchange({ kind: "open", files, hasUnstoredMoves });
}

/**
 * @param {AppRequest} request
 * @returns {Promise<void>}
 */
async function exchange(request) {
  if (!ask) return;
  const reply = ask(request);
  words = reply.words;
  await ((await store(reply)) ? show(reply) : catchUp());
}

/**
 * Do one thing at a time. A press that comes meanwhile was meant for a screen that is going, and is dropped.
 * @param {() => Promise<void>} work
 */
async function exclusively(work) {
  if (isBusy()) return;
  document.body.toggleAttribute("data-busy", true);
  try {
    await work();
  } catch (error) {
    console.error(error);
    fail(words.crashed);
  } finally {
    document.body.toggleAttribute("data-busy", false);
  }
}

/** @param {AppRequest} request */
function send(request) {
  return exclusively(() => exchange(request));
}

function chooseFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () =>
    exclusively(async () => {
      const file = input.files?.[0];
      if (!file) return;
      const bytes = await file.slice(0, MOST_UPLOAD_BYTES).arrayBuffer();
      await exchange({ kind: "upload", name: file.name, data: encodeBase64(new Uint8Array(bytes)) });
    }),
  );
  input.click();
}

/** @param {unknown} error */
function whyNotStarted(error) {
  if (!(error instanceof RuntimeUnavailable)) return words.cannotStart;
  const { copy } = contents.runtime;
  return copy ? words.runtimeMissing.replace("{file}", copy) : words.cannotDownload;
}

async function start() {
  const loading = byId("loading");
  loading.hidden = false;
  await readFiles();
  try {
    ask = await startApp(contents, (share) => loading.style.setProperty("--share", `${100 * share}%`));
  } catch (error) {
    console.error(error);
    fail(whyNotStarted(error));
    return;
  }
  // Another tab may have played while this one loaded.
  await catchUp();
}

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  const control = button?.dataset.control;
  // A double click plays one action, and does not close the dialog that it opened.
  if (event.detail > 1 && !button?.matches("#key-u, #key-y")) return;
  if (event.target === dialog || button?.hasAttribute("data-close")) closeDialog();
  else if (button?.hasAttribute("data-upload")) chooseFile();
  else if (control) send({ kind: "press", control, values: {} });
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const data = new FormData(form);
  const values = Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name).map(String)]));
  send({ kind: "press", control: form.dataset.control ?? "", values });
});

dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  closeDialog();
});

document.addEventListener("visibilitychange", async () => {
  if (!document.hidden && ask && (await storage.isBehind().catch(() => false))) await exclusively(catchUp);
});

addEventListener("beforeunload", (event) => {
  if (storage.hasUnstoredMoves) event.preventDefault();
});

exclusively(start);
