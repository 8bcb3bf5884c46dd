// One fight on every page. The server says which parameters it is made of (see sides_form.py); this
// puts them into the links between pages, remembers the last one, and can undo a change to it.
import { closest, dataOf, findAll, isField, maybeById, maybeFind } from "./dom.js";
import { lastRules } from "./navigation.js";
import { preferences } from "./preferences.js";
import * as Roster from "./roster.js";
import { pasteOf } from "./server.js";
import { local, onChangeInAnotherTab, session } from "./storage.js";

const KEY = "calcsite.fight";
const UNDO_KEY = "calcsite.undo";
const MOST_UNDONE = 30;
const SAVE_AFTER_MS = 200;
const PATHS = JSON.parse(dataOf(document.body).fightPaths);
const RULE_SETS = JSON.parse(dataOf(document.body).ruleSets);
const BY_FORMAT = ["/versus/", "/speed/"];
const form = maybeFind(document, "form.live", HTMLFormElement);
const isFightPage = PATHS.includes(location.pathname);
/** @param {string} name */
const sideOf = (name) => (/^[ab]-/.test(name) ? name[0] : "");
/**
 * @param {URLSearchParams} params
 * @param {string} side
 */
const hasSide = (params, side) => [...params.keys()].some((name) => sideOf(name) === side);

const fightOnPage = () => maybeById("fight", HTMLInputElement)?.value;
const undoButton = maybeById("undo", HTMLButtonElement);

/** Each tab has its own fight, until a newer party comes from the box. */
function stored() {
  const [own, shared] = [session.read(KEY), local.read(KEY)];
  const useOwn = own && own.partyAt >= (shared?.partyAt ?? 0);
  return (useOwn ? own : shared) ?? { query: "", partyAt: 0 };
}

let partyAt = stored().partyAt;

/** The fight on this page, or else the last one. A side that the page lacks is the last one's. */
function current() {
  const last = new URLSearchParams(stored().query);
  const here = new URLSearchParams(fightOnPage());
  if (!here.size) return last;
  for (const side of ["a", "b"].filter((each) => !hasSide(here, each))) {
    for (const [name, value] of last) if (sideOf(name) === side) here.set(name, value);
  }
  return here;
}

/** @param {(typeof local)[]} storages */
function remember(storages) {
  if (!fightOnPage()) return;
  const entry = { query: String(current()), partyAt };
  for (const storage of storages) storage.write(KEY, entry);
}

function forget() {
  for (const storage of [session, local]) storage.write(KEY, { query: "", partyAt });
}

/**
 * Makes a paste my side of the last fight and of every fight that is open.
 * @param {string} text
 * @param {string[]} badges
 */
function setParty(text, badges) {
  const params = current();
  for (const name of [...params.keys()]) if (sideOf(name) === "a") params.delete(name);
  params.set("a-team", text);
  for (const badge of badges) params.set(`a-${badge}`, "1");
  local.write(KEY, { query: String(params), partyAt: Date.now(), party: text });
  offerNewParty();
}

let seenRevision = Roster.revision();
Roster.onChange(async ({ isFromAnotherTab }) => {
  const changes = Roster.changesSince(seenRevision);
  seenRevision = Roster.revision();
  if (isFromAnotherTab || changes?.as !== "party") return;
  const party = changes.pokemon.map((set) => ({ ...set, team: set.team || "Party" }));
  setParty(await pasteOf(party, { forFight: true }), changes.badges);
});

function offerNewParty() {
  const shared = local.read(KEY);
  if (!shared?.party || shared.partyAt <= partyAt) return;
  partyAt = shared.partyAt;
  document.dispatchEvent(new CustomEvent("fight:party", { detail: shared.party }));
}

/**
 * The address of a page of the fight. A side that `query` names joins the fight or replaces that side.
 * @param {string} path
 * @param {string | Record<string, string>} query
 */
export function address(path, query = {}) {
  const own = new URLSearchParams(query);
  const named = ["a", "b"].filter((side) => hasSide(own, side));
  if (named.length === 2) return `${path}?${own}`;
  const params = current();
  const rules = (!fightOnPage() && lastRules()) || params.get("rules") || own.get("rules") || "";
  for (const side of named) bringIn(side, own, params);
  for (const [name, value] of own) params.set(name, value);
  if (BY_FORMAT.includes(path) && hasSide(params, "a")) params.set("my_format", preferences().format);
  if (RULE_SETS[path]?.includes(rules)) params.set("rules", rules);
  else params.delete("rules");
  return params.size ? `${path}?${params}` : path;
}

/**
 * @param {string} side
 * @param {URLSearchParams} own
 * @param {URLSearchParams} params
 */
function bringIn(side, own, params) {
  /** @param {string} name */
  const take = (name) => {
    const value = own.get(`${side}-${name}`) ?? "";
    own.delete(`${side}-${name}`);
    return value;
  };
  const names = [...own.keys()].filter((name) => sideOf(name) && name !== `${side}-slot`);
  if (names.length === 1 && /-(species|set|trainer)$/.test(names[0])) {
    const slot = take("slot");
    params.set(`${side}-pick`, take(names[0].slice(2)));
    if (slot) params.set(`${side}-do`, `out${slot}`);
    return;
  }
  for (const name of [...params.keys()]) {
    if (sideOf(name) === side || name === "doubles" || name === "weather") params.delete(name);
  }
  params.set(`${side}-do`, "enter");
}

/**
 * A tab's link takes the whole fight. Any other keeps its own parameters, as the server wrote them.
 * @param {HTMLAnchorElement} link
 */
function follow(link) {
  if (!PATHS.includes(link.pathname)) return;
  link.dataset.own ??= link.closest("nav, [data-whole]") ? "" : link.search;
  link.setAttribute("href", address(link.pathname, link.dataset.own) + link.hash);
}

for (const type of ["pointerdown", "focusin", "click"]) {
  document.addEventListener(
    type,
    ({ target }) => {
      const link = closest(target, "a[data-rules], a[data-onward]", HTMLAnchorElement);
      if (link?.matches("[data-onward]")) link.search = location.search || link.search;
      else if (link) follow(link);
      if (link && type === "click" && link.matches("[data-undoable]")) noteChange(null);
    },
    true,
  );
}

// Undo goes back to an earlier address. A run of changes to one input is one step.
let shownAddress = location.pathname + location.search;
/** @type {Element | null} */
let lastChanged = null;
/** @returns {string[]} */
const undoable = () =>
  (session.read(UNDO_KEY) ?? []).filter((/** @type {string} */ each) => each.startsWith(location.pathname));

/** @param {Element | null} input */
function noteChange(input) {
  if (!input || input !== lastChanged) session.write(UNDO_KEY, [...undoable(), shownAddress].slice(-MOST_UNDONE));
  lastChanged = input;
  if (undoButton) undoButton.disabled = false;
}

function undo() {
  const earlier = undoable();
  const last = earlier.pop();
  session.write(UNDO_KEY, earlier);
  if (last && !last.includes("?")) forget();
  if (last) location.replace(last);
}

// A team too long for a link leaves a key there, under which this tab keeps its text.
const keptTeams = () =>
  [...new URLSearchParams(location.search)].flatMap(([name, key]) => {
    const input = maybeById(name);
    return isField(input) && key.startsWith("kept.") ? [{ input, key }] : [];
  });

function keepLongTeams() {
  for (const { input, key } of keptTeams()) {
    if (!input.value || session.read(key)) continue;
    for (const old of session
      .keys()
      .filter((each) => each.startsWith("kept."))
      .slice(2)) {
      session.remove(old);
    }
    session.write(key, input.value);
  }
}

function restoreLongTeams() {
  const kept = keptTeams().filter(({ key }) => session.read(key));
  for (const { input, key } of kept) input.value = session.read(key);
  if (kept.length) htmx.trigger(form, "refresh");
}

if (isFightPage && form) {
  const asksForNothing = [...new URLSearchParams(location.search).keys()].every((name) => name === "rules");
  if (asksForNothing && !fightOnPage() && stored().query) {
    location.replace(address(location.pathname, location.search) + location.hash);
  }
  // Somebody else's link is this tab's fight, and becomes the last one only when it is changed.
  const isOwn = document.referrer.startsWith(location.origin);
  remember(isOwn ? [session, local] : [session]);

  /** @type {Element | null} */
  let typedIn = null;
  let unsaved = 0;
  const save = () => {
    unsaved = 0;
    remember([session, local]);
  };
  form.addEventListener("input", ({ target }) => (typedIn = closest(target, ".number, textarea")));
  form.addEventListener("live:updated", ({ detail }) => {
    const now = location.pathname + location.search;
    if (now !== shownAddress && !detail.refused) {
      noteChange(typedIn);
      shownAddress = now;
    }
    typedIn = null;
    keepLongTeams();
    // Storing can wait until the new results are on the screen.
    clearTimeout(unsaved);
    if (!detail.refused) unsaved = setTimeout(save, SAVE_AFTER_MS);
  });
  addEventListener("pagehide", () => unsaved && save());
  undoButton?.addEventListener("click", undo);
  maybeById("new-fight")?.addEventListener("click", () => {
    noteChange(null);
    forget();
    location.replace(location.pathname);
  });
  if (undoButton) undoButton.disabled = !undoable().length;
  addEventListener("load", restoreLongTeams);
  onChangeInAnotherTab(KEY, offerNewParty);
}
addEventListener("pageshow", () => findAll(document, "a[data-rules]", HTMLAnchorElement).forEach(follow));
