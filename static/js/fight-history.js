// The fights that this tab has shown, for Undo and Redo, and the last one of any tab. A fight is the
// query that the server wrote for it, which is never read or changed here.
import { inThisGame } from "./pack.js";
import { local, session } from "./storage.js";

const KEY = inThisGame("calcsite.fight-history");
const LAST_FIGHT_KEY = inThisGame("calcsite.fight");
const MOST_STEPS = 50;

/**
 * @typedef {object} Step
 * @property {string} query Empty for a page's example.
 * @property {number} revision The roster's, when the fight last followed it.
 * @property {string} [path] The page that last showed it.
 * @property {string} [pageQuery] That page's own parameters.
 * @property {Record<string, string>} [kept] Those of any page that wait for it, by name.
 */

/**
 * How the tab is leaving the page: with its fight in a link, or to an earlier or later step.
 * @typedef {"carried" | "restored" | ""} Departure
 */

/** @returns {{ steps: Step[], at: number, departure: Departure }} */
const stored = () => session.read(KEY) ?? { steps: [], at: -1, departure: "" };

let history = stored();

/** After the back button has shown a page again, whose copy of the history is stale. */
export function reload() {
  history = stored();
}

/** @returns {Step | undefined} This tab's fight, or else the last one of any tab. */
export function current() {
  if (history.at >= 0) return history.steps[history.at];
  // An earlier release stored no revision.
  const last = local.read(LAST_FIGHT_KEY);
  return last ? { query: last.query, revision: last.revision ?? 0 } : undefined;
}

export const canUndo = () => history.at > 0;
export const canRedo = () => history.at < history.steps.length - 1;

/** @param {Step} step It takes the place of all that could be redone. */
export function push(step) {
  history.steps = [...history.steps.slice(0, history.at + 1), step].slice(-MOST_STEPS);
  history.at = history.steps.length - 1;
}

/** @param {Step} step */
export function amend(step) {
  if (history.at < 0) push(step);
  else history.steps[history.at] = step;
}

/** @param {number} by */
export function move(by) {
  history.at = Math.max(0, Math.min(history.steps.length - 1, history.at + by));
}

/**
 * Goes to the latest step that has this fight, and returns whether there is one.
 * @param {string} query
 */
export function moveTo(query) {
  const place = history.steps.findLastIndex((step) => step.query === query);
  if (place >= 0) history.at = place;
  return place >= 0;
}

/** @param {boolean} isLastFight Whether a new tab should open on it. */
export function save(isLastFight) {
  session.write(KEY, history);
  const step = history.steps[history.at];
  if (isLastFight && step) local.write(LAST_FIGHT_KEY, { query: step.query, revision: step.revision });
}

/** @param {Departure} departure */
export function leave(departure) {
  history.departure = departure;
  session.write(KEY, history);
}

/** How the last page was left. It is told once. */
export function takeDeparture() {
  const { departure } = history;
  history.departure = "";
  return departure;
}
