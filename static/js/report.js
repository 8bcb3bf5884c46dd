// Says what a save or a change to a run has done, on any page. templates/run/report.jinja has its buttons.
import { byId, closest, dataOf, find, findAll, listItems } from "./dom.js";

const SHOWN_MS = 4000;
const MS_PER_LETTER = 30;
const LONGEST_MS = 12000;
const box = byId("run-report");

export const words = dataOf(box);

/** @typedef {Record<string, () => unknown>} Offers What each button that is shown does, by its id. */

/** @type {Offers} */
let offered = {};
let timer = 0;

/** At rest it covers nothing: My run has it at the foot of the page, and the others hide it. */
function rest() {
  if (box.matches(":hover, :focus-within")) timer = setTimeout(rest, SHOWN_MS);
  else box.classList.add("at-rest");
}

/**
 * With no lines, it goes away.
 * @param {string} tone
 * @param {string[]} lines
 * @param {Offers} offers
 */
export function report(tone, lines, offers = {}, { awaitsAnswer = false } = {}) {
  clearTimeout(timer);
  Object.assign(box, { className: tone, hidden: !lines.length });
  find(box, "ul").replaceChildren(...listItems(lines));
  offered = offers;
  for (const button of findAll(box, "p button")) button.hidden = !(button.id in offers);
  if (!awaitsAnswer) timer = setTimeout(rest, Math.min(SHOWN_MS + MS_PER_LETTER * lines.join().length, LONGEST_MS));
}

export const dismiss = () => report("", []);

/** @param {string} id A button's. */
export const isOffered = (id) => id in offered;

box.addEventListener("click", ({ target }) => {
  const button = closest(target, "button");
  if (!button) return;
  const act = offered[button.id];
  dismiss();
  act?.();
});
