// On a page of the fight: records each change for Undo and Redo, and has the server bring the fight up to
// date with the roster. battlecalc/pages/fight_form/page.py says what the fight is.
import { currentParams } from "./address.js";
import { byId, closest, find, isField, maybeById } from "./dom.js";
import * as History from "./fight-history.js";
import { addressOf, keptFor, keptOf } from "./links.js";
import { isOfThisGame } from "./pack.js";
import * as Roster from "./roster.js";
import { loadFromAddress, send } from "./sides.js";
import { session } from "./storage.js";

const SAVE_AFTER_MS = 200;
const KEPT = "kept.";
const MOST_KEPT = 2;

const form = find(document, "form.live", HTMLFormElement);
const fight = byId("fight").dataset;
const undoButton = maybeById("undo", HTMLButtonElement);
const redoButton = maybeById("redo", HTMLButtonElement);

let revision = 0; // The roster's, when the fight on this page last followed it.
let isFollowingRoster = false;
let wasRefused = false;
let wasUnderWay = false;
let unsaved = 0;
/** @type {Element | null} The input of the change that is on its way, if it was typed. */
let typingIn = null;
/** @type {Element | null} */
let lastTypedIn = null;
/** @type {Record<string, string>} What the tabs before this one have left for their pages. */
let kept = {};

const stepOnPage = () => ({
  query: fight.query ?? "",
  revision,
  path: location.pathname,
  pageQuery: fight.pageQuery,
  kept: { ...kept, ...keptOf(fight.pageQuery ?? "") },
});

function showButtons() {
  if (undoButton) undoButton.disabled = !(History.canUndo() || (wasRefused && History.current()));
  if (redoButton) redoButton.disabled = !History.canRedo();
}

/** Notes the fight that a page has opened on. Returns false if it is leaving for the last fight. */
function arrive() {
  History.reload();
  const [departure, last] = [History.takeDeparture(), History.current()];
  if (fight.query === "" && last?.query) {
    History.leave("carried");
    location.replace(addressOf(location.pathname, last.query + keptFor(location.pathname)) + location.hash);
    return false;
  }
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isKnown = last?.query === fight.query;
  const isEarlier = !isKnown && navigation?.type === "back_forward" && History.moveTo(fight.query ?? "");
  // Any other link means what it says, whatever has happened in the roster since it was made.
  const comesFromLast = isKnown || isEarlier || departure !== "" || fight.query === "";
  revision = comesFromLast ? (History.current()?.revision ?? 0) : Roster.revision();
  if (comesFromLast && (departure || navigation?.type !== "navigate")) kept = History.current()?.kept ?? {};
  wasRefused = fight.query === undefined;
  if (isKnown || isEarlier) History.amend(stepOnPage());
  else if (!wasRefused && departure !== "restored") History.push(stepOnPage());
  // Somebody else's link is this tab's fight, and becomes the last one only when it is changed.
  History.save(document.referrer.startsWith(location.origin));
  showButtons();
  return true;
}

/** Several changes in a row to one typed input are one step, and following the roster is none. */
function recordChange() {
  const isChanged = Boolean(fight.changed) || wasRefused;
  const isSameInput = typingIn !== null && typingIn === lastTypedIn;
  const isStep = isChanged && !isSameInput && !isFollowingRoster && History.current()?.query !== fight.query;
  if (isStep) History.push(stepOnPage());
  else History.amend(stepOnPage());
  if (isStep || !isSameInput) lastTypedIn = isStep ? typingIn : null;
  // Storing can wait until the new results are on the screen.
  clearTimeout(unsaved);
  unsaved = setTimeout(save, SAVE_AFTER_MS);
}

function save() {
  clearTimeout(unsaved);
  unsaved = 0;
  History.save(true);
}

/** @param {number} by With text that was refused, Undo first goes back to the last good fight. */
function step(by) {
  History.move(wasRefused && by < 0 ? 0 : by);
  save();
  History.leave("restored");
  const { query = "", path, pageQuery } = History.current() ?? {};
  const ownQuery = (path === location.pathname ? pageQuery : fight.pageQuery) ?? "";
  location.replace(query ? addressOf(location.pathname, `${query}&${ownQuery}`, {}) : addressOf(location.pathname, ""));
}

/** Whether turns have been recorded, or the fight is from a save state. */
const isUnderWay = () =>
  (form.matches(".planner") && byId("steps", HTMLInputElement).value !== "") ||
  Boolean(maybeById("mid_battle", HTMLInputElement)?.value);

function followRoster() {
  const changes = Roster.changesSince(revision);
  // A battle goes on with the parties that it began with, so this waits until it is left.
  if (!changes || isUnderWay()) return;
  const partysPack = Roster.packOfParty();
  if (partysPack !== null && !isOfThisGame(partysPack)) return;
  const sent = Roster.revision();
  isFollowingRoster = true;
  form.addEventListener("live:updated", () => (revision = Math.max(revision, sent)), { once: true, capture: true });
  // Badges are the player's, so a set of mine that is being tried as the foe gets none.
  // A new party brings its run's next boss, for a foe that is still an example's.
  const toFoe = changes.as === "changes" ? { ...changes, badges: null } : { as: "changes", boss: Roster.nextBoss() };
  send({ "a-roster": JSON.stringify(changes), "b-roster": JSON.stringify(toFoe) });
}

// A team too long for a link leaves a key there, under which this tab keeps its text.
const keptTeams = () =>
  [...currentParams()].flatMap(([name, key]) => {
    const input = key.startsWith(KEPT) && maybeById(name);
    return isField(input) ? [{ input, key }] : [];
  });

function keepLongTeams() {
  for (const { input, key } of keptTeams()) {
    if (!input.value || input.value.startsWith(KEPT) || session.read(key)) continue;
    const older = session.keys().filter((each) => each.startsWith(KEPT));
    for (const each of older.slice(MOST_KEPT)) session.remove(each);
    session.write(key, input.value);
  }
}

function restoreLongTeams() {
  const kept = keptTeams().filter(({ key }) => session.read(key));
  for (const { input, key } of kept) input.value = session.read(key);
  if (kept.length) send();
}

form.addEventListener("input", ({ target }) => (typingIn = closest(target, ".number, textarea")));
form.addEventListener("live:updated", ({ detail }) => {
  if (!detail.refused) recordChange();
  [wasRefused, isFollowingRoster, typingIn] = [detail.refused, false, null];
  keepLongTeams();
  showButtons();
  if (wasUnderWay && !isUnderWay()) followRoster();
  wasUnderWay = isUnderWay();
});
undoButton?.addEventListener("click", () => step(-1));
redoButton?.addEventListener("click", () => step(1));
maybeById("new-fight")?.addEventListener("click", () => {
  History.push({ query: "", revision: Roster.revision() });
  save();
  location.replace(addressOf(location.pathname, ""));
});
addEventListener("pagehide", () => unsaved && save());
addEventListener("pageshow", () => {
  if (!arrive()) return;
  wasUnderWay = isUnderWay();
  restoreLongTeams();
  followRoster();
  // Both use the same parameter, so the one waits for the other.
  const { hash } = location; // A reply replaces the address, and drops its fragment.
  if (isFollowingRoster) form.addEventListener("live:updated", () => loadFromAddress(hash), { once: true });
  else loadFromAddress(hash);
});
Roster.onChange(followRoster);
