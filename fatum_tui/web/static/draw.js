// Draws the app's trees of elements, and moves the focus. A string only ever becomes a text node.

import { decodeBase64 } from "./encoding.js";

const STATUS_MILLISECONDS = 6000;
// Pixels that the running head and the row of tools may cover.
const ABOVE_THE_FIGHT = 64;
const BELOW_THE_ACTIONS = 56;

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const page = byId("page");
const statusLine = byId("status");
let statusTimer = 0;

const pictures = new Map(
  [document, ...[...document.querySelectorAll("template")].map((template) => template.content)]
    .flatMap((root) => [...root.querySelectorAll("img")])
    .map((image) => [image.dataset.picture, image.getAttribute("src")]),
);

/**
 * @param {Tree} tree
 * @returns {Node}
 */
export function build(tree) {
  if (typeof tree === "string") return document.createTextNode(tree);
  const [tag, attributes, children] = tree;
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  if (made.dataset.picture) made.setAttribute("src", pictures.get(made.dataset.picture) ?? "");
  if (made.dataset.share) made.style.setProperty("--share", made.dataset.share);
  for (const child of children) made.append(build(child));
  return made;
}

/**
 * Draw a new turn, and start reading from its top.
 * @param {Tree[]} trees
 */
export function drawTurn(trees) {
  page.replaceChildren(...trees.map(build));
  const main = page.querySelector("main");
  const start = main?.querySelector(".stayed + .result .played") ?? main?.querySelector("h1, h2, p") ?? main;
  if (start instanceof HTMLElement) {
    start.tabIndex = -1;
    start.focus({ preventScroll: true });
  }
  scrollTo(0, 0);
  // Where only the fight has changed, a small screen gives its room to that and to the actions.
  const fight = main?.querySelector(".stayed:first-child + .fight");
  const overflow = (main?.getBoundingClientRect().bottom ?? 0) + BELOW_THE_ACTIONS - innerHeight;
  if (fight && overflow > 0 && !byId("trouble").hasChildNodes()) {
    scrollTo(0, Math.min(overflow, fight.getBoundingClientRect().top - ABOVE_THE_FIGHT));
  }
}

/**
 * Draw the same turn again, keeping the focus, the scrolling and whatever has been typed or chosen.
 * @param {Tree[]} trees
 */
export function redrawPage(trees) {
  const focused = page.contains(document.activeElement) ? document.activeElement?.id : "";
  const inputs = [...page.querySelectorAll("input")];
  page.replaceChildren(...trees.map(build));
  for (const [index, input] of page.querySelectorAll("input").entries()) {
    if (input.type === "text") input.value = inputs[index]?.value ?? "";
    else input.checked = inputs[index]?.checked ?? false;
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

let openedFrom = "";

/**
 * Open the dialog or change what it holds. With nothing to hold, it closes.
 * @param {Tree[]} trees
 */
export function drawDialog(trees) {
  if (trees.length === 0) {
    closeDialog();
    return;
  }
  const focused = document.activeElement?.id ?? "";
  const wasOpen = dialog.open;
  // All outside a modal dialog is inert, and would not be heard.
  dialog.replaceChildren(...trees.map(build), statusLine);
  if (!wasOpen) {
    openedFrom = focused;
    dialog.showModal();
  }
  const kept = wasOpen && focused ? document.getElementById(focused) : null;
  const start = dialog.querySelector("[data-focus]") ?? kept ?? byId("dialog-title");
  if (start instanceof HTMLElement) start.focus();
  if (start.matches("h3")) start.scrollIntoView({ block: "start" });
}

export function closeDialog() {
  if (!dialog.open) return;
  dialog.close();
  dialog.after(statusLine);
  dialog.replaceChildren();
  // The button that opened it may have been drawn anew since.
  if (openedFrom) document.getElementById(openedFrom)?.focus({ preventScroll: true });
}

/** @param {string} sentence */
export function showStatus(sentence) {
  statusLine.replaceChildren(...(sentence ? [build(["p", {}, [sentence]])] : []));
  clearTimeout(statusTimer);
  statusTimer = setTimeout(() => statusLine.replaceChildren(), STATUS_MILLISECONDS);
}

/** @param {string} sentences */
export function announce(sentences) {
  // A new node, so that the same words twice running are heard twice.
  byId("announcement").replaceChildren(build(["p", {}, [sentences]]));
}

/**
 * Show what has gone wrong above the page until it is put right, with a button that may help.
 * @param {string} sentence
 * @param {string} label
 * @param {() => void} onPress
 */
export function showTrouble(sentence, label, onPress) {
  if (byId("trouble").querySelector("p")?.textContent === sentence) return;
  const button = build(["button", { type: "button", class: "tool" }, [label]]);
  button.addEventListener("click", onPress);
  byId("trouble").replaceChildren(build(["p", {}, [sentence]]), button);
}

export function clearTrouble() {
  byId("trouble").replaceChildren();
}

/** @param {{ name: string, data: string }} file */
export function download(file) {
  const href = URL.createObjectURL(new Blob([decodeBase64(file.data)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
