// Fits the canvas to the page.
//
// The game enlarges its picture only by whole numbers. So the canvas is the next whole size up, in the
// display's own pixels, and the browser shrinks that to fit, which keeps the game's pixels even.

import { element } from "./cover.js";

const [WIDTH, HEIGHT] = [640, 360];
/** Past this, more pixels cost more than they show. */
const LARGEST_SCALE = 4;

export function fitToPage() {
  // Where a phone is emulated, this disagrees with `devicePixelRatio`, and touches would miss.
  // Without it, the engine measures the canvas as it does in Safari.
  delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  new ResizeObserver(fit).observe(element("room"));
  addEventListener("resize", fit);
  fit();
}

function fit() {
  const { clientWidth, clientHeight } = element("room");
  const shown = Math.max(1, Math.min(clientWidth, (clientHeight * WIDTH) / HEIGHT));
  const scale = Math.min(Math.ceil((shown * devicePixelRatio) / WIDTH), LARGEST_SCALE);
  const drawn = (WIDTH * scale) / devicePixelRatio;
  const { style } = element("frame");
  style.setProperty("--shown", `${shown}px`);
  style.setProperty("--drawn", `${drawn}px`);
  style.setProperty("--shrink", shown / drawn);
}
