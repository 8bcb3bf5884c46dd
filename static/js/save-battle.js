// Takes each tab to the battle that a save state is in, and on to My run once that battle is over.
import { byId, maybeById } from "./dom.js";
import * as History from "./fight-history.js";
import { withPack } from "./pack.js";
import { dismiss, report, words } from "./report.js";
import { local, session } from "./storage.js";

const SHOWN_KEY = "calcsite.battle-shown"; // The fight that a state last took this tab to.
const NEWS_KEY = "calcsite.battle-news"; // What My run is to say, when the tab arrives there.
const LATEST_KEY = "calcsite.battle-latest"; // What any tab last announced, and when.
const LEFT_KEY = "calcsite.battle-left"; // When this tab set out for the page that it is now loading.
const PLANNER = "/plan/";
const RUN = "/run/";
const KEEP_UP = [PLANNER, "/calc/", "/grid/"];

/** @typedef {import("./runs.js").BattleQueries} BattleQueries */
/** @typedef {{ battle: BattleQueries } | { tone: string, news: string[] }} Tidings What a file has brought. */

/** @param {string} id */
const textOf = (id) => maybeById(id, HTMLInputElement)?.value;
export const isInABattle = () => KEEP_UP.includes(location.pathname) && Boolean(textOf("mid_battle"));

/** @param {string} address Back leads out of the battle, or else to turns that were recorded by hand. */
function go(address) {
  // Until the new page comes, this one would keep the server busy with advice on a turn that is over.
  if (maybeById("advice")) htmx.trigger(byId("advice"), "htmx:abort");
  session.write(LEFT_KEY, Date.now());
  if (isInABattle() && !textOf("steps")) location.replace(address);
  else location.assign(address);
}

/** @param {BattleQueries} battle */
function open({ fight, planner, pack }) {
  const path = isInABattle() ? location.pathname : PLANNER;
  session.writeText(SHOWN_KEY, fight);
  go(withPack(`${path}?${[fight, path === PLANNER && planner].filter(Boolean).join("&")}`, pack));
}

/**
 * @param {BattleQueries} battle
 * @param {boolean} isAsked The visitor has just chosen or dropped the file, in this tab.
 */
function showBattle(battle, isAsked) {
  // The game's menu was only closed and opened again.
  if (!isAsked && isInABattle() && session.readText(SHOWN_KEY) === battle.fight) dismiss();
  else if (isAsked || isInABattle() || [PLANNER, RUN].includes(location.pathname)) open(battle);
  else report("good", [words.battle], { "report-battle": () => open(battle) });
}

/** @type {Tidings | null} A tab that is out of sight waits until it is looked at. */
let waiting = null;

/**
 * @param {Tidings} tidings
 * @param {boolean} isAsked
 */
function act(tidings, isAsked = false) {
  waiting = document.hidden && !isAsked ? tidings : null;
  if (waiting) return;
  if ("battle" in tidings) showBattle(tidings.battle, isAsked);
  else if (isInABattle() && session.readText(SHOWN_KEY)) {
    session.remove(SHOWN_KEY);
    session.write(NEWS_KEY, tidings);
    go(withPack(RUN));
  }
}

const tabs = new BroadcastChannel("calcsite.battle");
tabs.addEventListener("message", ({ data }) => act(data));
document.addEventListener("visibilitychange", () => waiting && act(waiting));

/**
 * Only one tab reads each writing of the file, and it tells the others.
 * @param {Tidings} tidings
 * @param {boolean} isAsked
 */
export function announce(tidings, isAsked) {
  local.write(LATEST_KEY, { tidings, at: Date.now() });
  tabs.postMessage(tidings);
  act(tidings, isAsked);
}

const ended = session.read(NEWS_KEY);
if (ended) {
  session.remove(NEWS_KEY);
  report(ended.tone, [words.over, ...ended.news]);
  // The tabs now lead to my party and my next boss, as they do after a first save.
  History.push({ query: "", revision: 0 });
  History.save(true);
}

// Between two pages, a tab hears nothing.
const [latest, leftAt] = [local.read(LATEST_KEY), session.read(LEFT_KEY)];
session.remove(LEFT_KEY);
if (leftAt && latest?.at > leftAt) act(latest.tidings);
