// Tumbles the dice over the page. Their faces on the way are only for show: the app has rolled them already.

import { build, byId } from "./draw.js";

const MILLISECONDS = 1300;
const FRAME_MILLISECONDS = 70;
// When the first and last dice stop, as fractions of the whole. They then lie still, to be read.
const FIRST_STOP = 0.5;
const LAST_STOP = 0.68;

export const diceDialog = /** @type {HTMLDialogElement} */ (byId("dice"));

/**
 * Show dice until they have stopped, or the player skips them. A player who asks for reduced motion sees none.
 * @param {Tree[]} trees
 */
export async function tumble(trees) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  diceDialog.replaceChildren(...trees.map(build));
  const dice = [...diceDialog.querySelectorAll("span")].flatMap((tile) =>
    tile.dataset.faces ? [{ tile, last: tile.dataset.face, faces: JSON.parse(tile.dataset.faces) }] : [],
  );
  const start = performance.now();
  const drawFrame = () => {
    const progress = (performance.now() - start) / MILLISECONDS;
    for (const [index, { tile, last, faces }] of dice.entries()) {
      const rolling = progress < FIRST_STOP + ((LAST_STOP - FIRST_STOP) * (index + 1)) / dice.length;
      const face = rolling ? faces[Math.floor(Math.random() * faces.length)] : last;
      tile.textContent = tile.dataset.face = face;
      tile.classList.toggle("rolling", rolling);
    }
    if (progress >= 1) diceDialog.close();
  };
  drawFrame();
  diceDialog.showModal();
  const frames = setInterval(drawFrame, FRAME_MILLISECONDS);
  await new Promise((resolve) => diceDialog.addEventListener("close", resolve, { once: true }));
  clearInterval(frames);
  diceDialog.replaceChildren();
}

diceDialog.addEventListener("click", (event) => {
  // The second half of a double click on an action is not a wish to skip.
  if (event.detail < 2) diceDialog.close();
});
