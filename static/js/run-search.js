// My run's searches, for a team and for the League's chance, which the server does part by part.
// A search belongs to the team that it began with, and its result to the team that it ends with.
// The server names each by a fingerprint, so neither is ever shown beside another team.
import { byId, dataOf, find, maybeById } from "./dom.js";
import { exportRun, idsOf } from "./roster-runs.js";
import { read } from "./roster-store.js";
import { post, Refusal } from "./server.js";
import { session } from "./storage.js";

const RESULT_KEY = "calcsite.team-search";

/**
 * @typedef {object} Part
 * @property {string} fingerprint
 * @property {string} html
 * @property {string} progress Empty once the search is over.
 * @property {number} done
 * @property {object} [team] The one to keep.
 * @property {string[]} [news]
 */
/** @typedef {(action: Record<string, unknown>, news: string[]) => Promise<unknown>} Keep Stores a team. */

/** @type {{ asked: { goal: string, boss: string }, part: Part, isStopped: boolean, isAsking: boolean } | null} */
let search = null;

/** Also after each drawing of the page, which empties the panel. */
export function drawSearch() {
  const panel = maybeById("team-search");
  const fingerprint = panel?.dataset.fingerprint;
  if (search && search.part.fingerprint !== fingerprint) search.isStopped = true;
  if (!panel) return;
  const own = search?.part.fingerprint === fingerprint ? search : null;
  const result = session.read(RESULT_KEY);
  const toggle = byId("search-toggle");
  byId("search-part").innerHTML = own?.part.html ?? (result?.fingerprint === fingerprint ? result.html : "");
  byId("search-offer").hidden = Boolean(own && !own.isStopped);
  byId("search-progress").hidden = !own;
  find(panel, "progress", HTMLProgressElement).value = own?.part.done ?? 0;
  toggle.textContent = own?.isStopped ? dataOf(toggle).goOn : dataOf(toggle).stop;
  panel.classList.toggle("is-stopped", Boolean(own?.isStopped));
}

/** @param {Keep} keep */
async function askForParts(keep) {
  const own = search;
  drawSearch();
  if (!own || own.isAsking) return;
  own.isAsking = true;
  try {
    while (own === search && !own.isStopped) {
      /** @type {Part} */
      const part = await post("/run/search/", JSON.stringify({ ...own.asked, progress: own.part.progress }));
      if (own !== search || own.isStopped) return;
      if (part.progress) own.part = part;
      else await finish(part, own.asked.boss, keep);
      drawSearch();
    }
  } catch (error) {
    own.isStopped = true;
    if (error instanceof Refusal && own === search) search = null;
    drawSearch();
    throw error;
  } finally {
    own.isAsking = false;
  }
}

/**
 * @param {Part} part
 * @param {string} boss
 * @param {Keep} keep
 */
async function finish({ fingerprint, html, team, news = [] }, boss, keep) {
  const hadFocus = document.activeElement?.id === "search-toggle";
  search = null;
  session.write(RESULT_KEY, { fingerprint, html });
  if (team) await keep({ do: "setteam", boss, team }, news);
  drawSearch();
  if (hadFocus) maybeById("pick-team")?.focus({ preventScroll: true });
}

/**
 * @param {"team" | "chance"} goal
 * @param {Keep} keep
 */
export function startSearch(goal, keep) {
  const [id, { boss, fingerprint }] = [read().current ?? "", dataOf(byId("team-search"))];
  const asked = { goal, boss, run: exportRun(id), ids: idsOf(id) };
  search = { asked, part: { fingerprint, html: "", progress: "", done: 0 }, isStopped: false, isAsking: false };
  const parts = askForParts(keep);
  byId("search-toggle").focus();
  return parts;
}

/** @param {Keep} keep */
export function stopOrGoOn(keep) {
  if (search) search.isStopped = !search.isStopped;
  return askForParts(keep);
}
