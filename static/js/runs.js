// Has the server apply an action to a run (see battlecalc/playthrough/actions), and stores the result.
import { currentParams } from "./address.js";
import * as MyGame from "./my-game.js";
import { words } from "./report.js";
import { exportRun, idsOf, runForSave, storeRun } from "./roster-runs.js";
import { isSame, newId, read, StorageFull } from "./roster-store.js";
import { NoAnswer, post } from "./server.js";
import { askForLastingStorage } from "./storage.js";

const MAX_SAVE_BYTES = 2 ** 20;

/**
 * @typedef {object} Step
 * @property {string} [id] The run to open, if not the current one.
 * @property {Record<string, unknown>} [action] With none, the run is only drawn.
 * @property {{ page: string, view: Record<string, string> }} [drawing]
 * @property {object} [base] It takes the stored run's place.
 */

/**
 * `before` and `after` are the stored run, for Undo.
 * @typedef {{ id: string, news: string[], html: string, plan?: string | null, before?: object, after?: object }} Outcome
 */

/**
 * What to tell the visitor of a failed step.
 * @param {unknown} error
 */
export function messageOf(error) {
  if (error instanceof StorageFull) return words.full;
  if (error instanceof NoAnswer) return words.offline;
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {Step} step
 * @returns {Promise<Outcome>}
 */
async function stepNow({ id: wanted, action, drawing, base }) {
  const { current, runs } = read();
  const id = wanted ?? current ?? Object.keys(runs).at(-1) ?? newId();
  const opens = id !== current;
  // If another tab changes the run while the server works, the action is done again on that.
  for (;;) {
    const before = exportRun(id);
    const run = base ?? before ?? { version: MyGame.read().version };
    const reply = await post("/run/step/", JSON.stringify({ run, ids: idsOf(id), action, ...drawing }));
    if (!isSame(before, exportRun(id))) continue;
    if (action || base || (before && opens)) {
      storeRun(id, reply, { opens, isFromSave: action?.do === "takesave" });
      if (read().current === id && !reply.run.is_example) MyGame.set(reply.playthrough);
      if (reply.run.pokemon.length && !reply.run.is_example) askForLastingStorage();
    }
    return { id, news: reply.news, html: reply.html, plan: reply.plan, before, after: exportRun(id) };
  }
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Steps run one at a time, in the order asked.
 * @param {Step} asked
 */
export function step(asked) {
  const outcome = queue.then(() => stepNow(asked));
  queue = outcome.catch(() => {});
  return outcome;
}

/** @typedef {"go back" | "new run"} Answer What to do with a save that is older than its run. */

/** @typedef {{ fight: string, planner: string }} BattleQueries The second has the planner's own parameters. */

/**
 * A save state that is in a battle changes no run, and gives that `battle`.
 * @param {File} file
 * @param {Answer} [answer]
 * @returns {Promise<{ battle: BattleQueries } | Outcome & { hasWarnings: boolean }>}
 */
export async function takeSave(file, answer) {
  const reading = await post("/run/read/", await file.slice(0, MAX_SAVE_BYTES + 1).arrayBuffer());
  if (reading.battle) {
    const { battle } = reading;
    const runId = runForSave(battle);
    const asked = { battle, run: exportRun(runId) ?? {}, ids: idsOf(runId), last: String(currentParams()) };
    return { battle: await post("/run/battle/", JSON.stringify(asked)) };
  }
  const id = answer === "new run" ? newId() : runForSave(reading);
  const outcome = await step({ id, action: { do: "takesave", reading, goes_back: answer === "go back" } });
  return { ...outcome, hasWarnings: reading.warnings.length > 0 };
}
