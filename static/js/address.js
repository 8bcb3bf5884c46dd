// Keeps a live page's link in the address bar. A change of address costs the browser more than drawing
// the new results, so while a number is being typed it waits for a pause, or for any other action.
import { closest } from "./dom.js";

const PAUSE_MS = 300;
const EDITING_KEY = /^(.|ArrowUp|ArrowDown|Backspace|Delete)$/;

let waiting = "";
let pause = 0;

/** @param {string} address */
export function setAddress(address) {
  waiting = address;
  if (!pause) showAddress();
}

/** The page's parameters, even if the address bar does not have them yet. */
export const currentParams = () => new URL(waiting || location.href, location.href).searchParams;

function showAddress() {
  clearTimeout(pause);
  pause = 0;
  // With this state, htmx loads the page anew when the back button returns to it from a fragment.
  if (waiting) history.replaceState({ htmx: true }, "", waiting);
  waiting = "";
}

addEventListener(
  "keydown",
  ({ target, key, ctrlKey, metaKey }) => {
    if (ctrlKey || metaKey || !EDITING_KEY.test(key) || !closest(target, ".number")) return showAddress();
    clearTimeout(pause);
    pause = setTimeout(showAddress, PAUSE_MS);
  },
  true,
);
for (const type of ["pointerdown", "focusout"]) addEventListener(type, showAddress, true);
