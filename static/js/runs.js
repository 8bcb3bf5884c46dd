// Has the server apply an action to a run (see battlecalc/playthrough/actions), and stores the result.
import { currentParams } from "./address.js";
import * as MyGame from "./my-game.js";
import { isOfThisGame, keyOf, myPack, pagePack, setMyPack } from "./pack.js";
import { words } from "./report.js";
import { exportRun, idsOf, runForSave, storeRun } from "./roster-runs.js";
import { isSame, newId, read, StorageFull } from "./roster-store.js";
import { NoAnswer, post, Refusal } from "./server.js";
import { reveal } from "./spoilers.js";
import { askForLastingStorage } from "./storage.js";

export const MAX_SAVE_BYTES = 2 ** 20;

/**
 * @typedef {object} Step
 * @property {string} [id] The run to open, if not the current one.
 * @property {Record<string, unknown>} [action] With none, the run is only drawn.
 * @property {{ page: string, view: Record<string, string> }} [drawing]
 * @property {object} [base] It takes the stored run's place.
 * @property {string} [pack] For a run that is new. By default, the page's.
 */

/**
 * `before` and `after` are the stored run, for Undo.
 * @typedef {{ id: string, news: string[], html: string, plan?: string | null, pack: string,
 *   before?: object, after?: object }} Outcome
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
async function stepNow({ id: wanted, action, drawing, base, pack = pagePack }) {
  const { current, runs } = read();
  const id = wanted ?? current ?? Object.keys(runs).at(-1) ?? newId();
  const opens = id !== current;
  // If another tab changes the run while the server works, the action is done again on that.
  for (;;) {
    const before = exportRun(id);
    const run = base ?? before ?? { version: MyGame.read().version, pack };
    const reply = await post("/run/step/", JSON.stringify({ run, ids: idsOf(id), action, ...drawing }));
    if (!isSame(before, exportRun(id))) continue;
    if (action || base || (before && opens)) {
      storeRun(id, reply, { opens, isFromSave: action?.do === "takesave" });
      if (read().current === id && !reply.run.is_example) {
        MyGame.set(reply.playthrough);
        setMyPack(reply.run.pack, reply.run.pack_name);
      }
      if (reply.run.pokemon.length && !reply.run.is_example) askForLastingStorage();
    }
    // My game's file or slug has none of the settings that its run has.
    if (before && read().current === id && keyOf(myPack()?.id) === keyOf(reply.run.pack) && !reply.run.is_example)
      setMyPack(reply.run.pack, reply.run.pack_name);
    if (isOfThisGame(reply.run.pack)) reveal(reply.met);
    const { news, html, plan } = reply;
    return { id, news, html, plan, pack: reply.run.pack, before, after: exportRun(id) };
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

/**
 * A save is read as my game's, and again if it proves to be of another cartridge, or of a run in another game.
 * @param {ArrayBuffer} content
 */
async function readForItsRun(content) {
  let pack = pagePack || (myPack()?.id ?? "");
  let reading = await post("/run/read/", content, pack).catch((error) => {
    if (!(error instanceof Refusal && error.fields.includes("cartridge"))) throw error;
    pack = "";
    return post("/run/read/", content, pack);
  });
  const run = runForSave(reading.battle ?? reading, pack);
  const own = read().runs[run];
  if (own && (own.pack ?? "") !== pack) {
    pack = own.pack ?? "";
    reading = await post("/run/read/", content, pack);
  }
  return { reading, pack, run };
}

/** @typedef {"go back" | "new run"} Answer What to do with a save that is older than its run. */

/** @typedef {{ fight: string, planner: string, pack: string }} BattleQueries The second has the planner's own parameters. */

/**
 * A save state that is in a battle changes no run, and gives that `battle`.
 * @param {File} file
 * @param {Answer} [answer]
 * @returns {Promise<{ battle: BattleQueries } | Outcome & { hasWarnings: boolean }>}
 */
export async function takeSave(file, answer) {
  const { reading, pack, run } = await readForItsRun(await file.slice(0, MAX_SAVE_BYTES + 1).arrayBuffer());
  if (reading.battle) {
    const last = pack === pagePack ? String(currentParams()) : "";
    const asked = { battle: reading.battle, run: exportRun(run) ?? {}, ids: idsOf(run), last };
    return { battle: { ...(await post("/run/battle/", JSON.stringify(asked), pack)), pack } };
  }
  const id = answer === "new run" ? newId() : run;
  const outcome = await step({ id, pack, action: { do: "takesave", reading, goes_back: answer === "go back" } });
  return { ...outcome, hasWarnings: reading.warnings.length > 0 };
}
