// Turns number keys, letter keys and arrows into presses of the buttons that bear them.

import { diceDialog } from "./dice.js";
import { byId, dialog } from "./draw.js";

const SECOND_DIGIT_MILLISECONDS = 1500;

let firstDigit = { digit: "", time: 0 };
// The digit that made the last move, which at an ending may be pressed once too often.
let movedBy = "";

/** @param {KeyboardEvent} event */
function digitOf(event) {
  if (/^\d$/.test(event.key)) return event.key;
  // AZERTY's top row, and the digits of other scripts.
  return event.shiftKey ? undefined : /^Digit(\d)$/.exec(event.code)?.[1];
}

/** @param {KeyboardEvent} event */
function letterOf(event) {
  if (/^[ -~]$/.test(event.key)) return event.key.toLowerCase();
  // Under a layout without Latin letters, a key goes by its place.
  return /^Key([A-Z])$/.exec(event.code)?.[1].toLowerCase();
}

/** Find where numbers count from: the open dialog, one question of a form, or the page. */
function numberedScope() {
  if (dialog.open) return dialog;
  return document.activeElement?.closest("fieldset") ?? byId("page").querySelector("fieldset") ?? byId("page");
}

/**
 * @param {string} digit
 * @param {number} time
 */
function pressDigit(digit, time) {
  const scope = numberedScope();
  const controls = [...scope.querySelectorAll("[data-number]")].filter((each) => each instanceof HTMLElement);
  const numbers = controls.map((control) => control.dataset.number ?? "");
  const first = time - firstDigit.time < SECOND_DIGIT_MILLISECONDS ? firstDigit.digit : "";
  const control = controls[numbers.indexOf(String(Number(first + digit)))];
  const mayGoOn = !first && numbers.some((number) => number.length > 1 && (digit === "0" || number.startsWith(digit)));
  firstDigit = { digit: mayGoOn ? digit : "", time };
  control?.focus();
  if (mayGoOn || (digit === movedBy && scope.querySelector("[data-ended]"))) return;
  movedBy = digit;
  control?.click();
}

/** @param {number} step */
function changeTarget(step) {
  const targets = [...byId("page").querySelectorAll("button.target")].filter((each) => each instanceof HTMLElement);
  const present = targets.findIndex((target) => target.getAttribute("aria-pressed") === "true");
  targets.at((present + step) % targets.length)?.click();
  return targets.length > 0;
}

/**
 * Handle a key, and tell whether it was one of ours.
 * @param {KeyboardEvent} event
 */
function handleKey(event) {
  if (diceDialog.open) {
    diceDialog.close();
    return true;
  }
  if (event.target instanceof HTMLInputElement && event.target.type === "text") return false;
  const digit = digitOf(event);
  if (digit) {
    pressDigit(digit, event.timeStamp);
    return true;
  }
  firstDigit.digit = "";
  if (dialog.open) return false;
  if (event.key === "ArrowLeft" || event.key === "ArrowRight") return changeTarget(event.key === "ArrowLeft" ? -1 : 1);
  const control = document.getElementById(`key-${letterOf(event)}`);
  control?.click();
  return control !== null;
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || /^(Shift|F\d+)$/.test(event.key)) return;
  if (!event.repeat) {
    if (handleKey(event)) event.preventDefault();
  } else if (event.key === "Enter" || diceDialog.open) {
    // A held key plays one action.
    event.preventDefault();
  }
});
