// My run's pages. The server draws them from the stored run: see runs.js and templates/run/parts.jinja.
import {
  byId,
  closest,
  copyOfTemplate,
  dataOf,
  download,
  find,
  findAll,
  isField,
  maybeById,
  maybeFind,
} from "./dom.js";
import { takeFought } from "./fought.js";
import { packWithSettings } from "./game-settings.js";
import { isOfThisGame, keyOf, pagePack, withPack } from "./pack.js";
import { dismiss, report } from "./report.js";
import * as Roster from "./roster.js";
import { deleteRun, discardRun, exportRun, forgetDeletedRuns, noteDownload, restoreRun } from "./roster-runs.js";
import { isSame, newId, ownRunId, read } from "./roster-store.js";
import { draw, isDrawing } from "./run-drawing.js";
import { drawSearch, startSearch, stopOrGoOn } from "./run-search.js";
import * as Runs from "./runs.js";
import { NoAnswer, pasteOf } from "./server.js";
import { isStorageLasting, session } from "./storage.js";

/** @import { Field } from "./dom.js" */
/** @import { Run } from "./roster-store.js" */

const FILE_FORMAT = "calcsite-run";
const MAX_FILE_BYTES = 2 ** 20;
const EXAMPLE_ID = "example";
const NEWS_KEY = "calcsite.run-news";
const root = byId("run");
const words = dataOf(root);
const runChoice = byId("run-choice", HTMLSelectElement);
const fileInput = byId("run-file", HTMLInputElement);
/** What is shown beside the run itself, such as another boss. It is also the page's query. */
let view = Object.fromEntries([...new URLSearchParams(location.search)].filter(([name]) => name !== "pack"));
let drawnRevision = 0;

/**
 * Says what a change did, and offers to take it back.
 * @param {string} tone
 * @param {string[]} lines
 * @param {Runs.Outcome} change
 */
function reportChange(tone, lines, { id, before, after }) {
  const undo = () => attempt(() => isSame(after, exportRun(id)) && show({ id, base: before }));
  report(tone, lines, before && !isSame(before, after) ? { "run-undo": undo } : {});
}

/** @param {unknown} error */
function reportFailure(error, canRetry = false) {
  report("bad", [Runs.messageOf(error)], canRetry ? { "run-retry": () => attempt(show) } : {});
}

/** @param {() => unknown} work */
async function attempt(work) {
  root.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    reportFailure(error, error instanceof NoAnswer && !byId("run-body").hasChildNodes());
    drawList();
  }
  root.ariaBusy = "false";
}

/** @param {Run} run */
function titleOf(run) {
  const versions = findAll(root, "#run-version option", HTMLOptionElement);
  const version = versions.find(({ value }) => value === run.version);
  return [run.name || words.unnamed, run.pack_name || (!pagePack && version?.text)].filter(Boolean).join(" · ");
}

function drawList() {
  const { runs, current, deleted, revision, downloaded } = read();
  const run = runs[current ?? ""];
  drawnRevision = revision;
  root.classList.toggle("has-pokemon", Boolean(run?.pokemon.length));
  runChoice.replaceChildren(
    ...Object.entries(runs).map(([id, each]) => new Option(titleOf(each), id, false, id === current)),
  );
  runChoice.hidden = !run;
  byId("run-delete", HTMLButtonElement).disabled = !run;
  byId("run-copy").hidden = !run || Boolean(run.is_example);
  drawLastDownload(downloaded?.[current ?? ""]);
  byId("run-deleted").hidden = !Object.keys(deleted).length;
  find(root, "#run-deleted ul").replaceChildren(...Object.entries(deleted).map(deletedRow));
}

/** @param {number | undefined} time */
async function drawLastDownload(time) {
  const date = time && new Date(time).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });
  byId("run-downloaded").textContent = date ? words.downloaded.replace("{date}", date) : words.neverDownloaded;
  byId("run-may-be-cleared").hidden = await isStorageLasting();
}

/** @param {string | null | undefined} address The menu's planner opens on the run's fight, and not on the last one. */
function pointMenuAt(address) {
  const tab = maybeFind(document, ".pages a[href^='/plan/']", HTMLAnchorElement);
  tab?.toggleAttribute("data-rules", !address);
  tab?.setAttribute("href", address ?? withPack("/plan/"));
}

/** @param {[string, Run]} deleted */
function deletedRow([id, run]) {
  const row = copyOfTemplate("run-deleted-row");
  find(row, "span").textContent = titleOf(run);
  find(row, "button").addEventListener("click", () => attempt(() => openRun({ id: restoreRun(id) })));
  return row;
}

/** @param {Runs.Step & { sentForm?: HTMLFormElement, closes?: string }} asked `closes` names a part of the view. */
async function show({ sentForm, closes = "", ...step } = {}) {
  const { [closes]: _closed, ...shown } = view;
  const outcome = await Runs.step({ ...step, drawing: { page: words.page, view: shown } });
  delete view[closes];
  const query = new URLSearchParams(view);
  const address = withPack(location.pathname + (query.size ? `?${query}` : ""), outcome.pack);
  if (outcome.pack !== pagePack) return leaveFor(address);
  history.replaceState(null, "", address);
  draw(outcome.html, sentForm ?? null);
  maybeById("from-box")?.toggleAttribute("hidden", !setsOfNoRun().length);
  drawSearch();
  pointMenuAt(outcome.plan);
  drawList();
  return outcome;
}

/**
 * The page's frame is of one game, so a run of another needs it anew.
 * @param {string} address
 * @returns {Promise<never>}
 */
function leaveFor(address) {
  location.replace(address + location.hash);
  return new Promise(() => {});
}

/**
 * Reports once the work is done: on this page, or on the one that it leaves for.
 * @param {string} tone
 * @param {string[]} lines
 * @param {() => unknown} work
 */
async function reportAfter(tone, lines, work) {
  session.write(NEWS_KEY, { tone, lines });
  try {
    await work();
    reportWhatWaited();
  } finally {
    session.remove(NEWS_KEY);
  }
}

function reportWhatWaited() {
  const news = session.read(NEWS_KEY);
  session.remove(NEWS_KEY);
  if (news) report(news.tone, news.lines);
}

/**
 * @param {string} id A run's.
 * @param {string} pack
 */
function moveRun(id, pack) {
  const run = exportRun(id);
  const isMisread = run && run.trainer_id !== null && keyOf(run.pack) !== keyOf(pack);
  return reportAfter("accent", [isMisread ? words.readAgain : words.saved], () =>
    openRun({ id, base: { ...run, pack } }),
  );
}

/** The open run if it is of this page's game, or else the latest that is, or else a new one. */
async function openInThisGame() {
  const store = read();
  const own = ownRunId(store) ?? "";
  const other = store.runs[own];
  const others = Object.keys(store.runs).filter((id) => id !== EXAMPLE_ID);
  const fitting = [store.current ?? "", own, ...others.reverse()].find(
    (id) => id in store.runs && isOfThisGame(store.runs[id].pack),
  );
  const isGone = pagePack && !maybeById("game");
  if (fitting || isGone || !Object.keys(store.runs).length) return show({ id: fitting ?? newId() });
  if (other && !other.pokemon.length && !other.beaten?.length)
    return show({ id: own, base: { ...other, pack: pagePack } });
  const id = newId();
  await show({ id, base: { pack: pagePack } });
  if (!other) return;
  if (!pagePack || read().runs[id].version !== other.version)
    return report("accent", [words.otherGame.replace("{name}", () => titleOf(other))]);
  const move = () => {
    if (!read().runs[id]?.pokemon.length) discardRun(id);
    attempt(() => moveRun(own, pagePack));
  };
  const question = words.sameGame.replace("{name}", () => other.name || words.unnamed);
  report("accent", [question], { "report-same-game": move }, { awaitsAnswer: true });
}

/** @param {Runs.Step} step */
function openRun(step) {
  view = {};
  dismiss();
  return show(step);
}

function openExample() {
  const stored = read().runs[EXAMPLE_ID];
  const anew = { base: { pack: pagePack }, action: { do: "takeexample" } };
  return openRun({ id: EXAMPLE_ID, ...(stored && (stored.pack ?? "") === pagePack ? {} : anew) });
}

const openId = () => read().current ?? newId();

/** @param {FormData} data The values of a name that ends in "[]" make a list. */
const fieldsOf = (data) =>
  Object.fromEntries(
    [...data].map(([name, value]) => (name.endsWith("[]") ? [name.slice(0, -2), data.getAll(name)] : [name, value])),
  );

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [submitter]
 */
async function send(form, submitter) {
  // A form that adds something must not be sent twice by a double click.
  if ("sent" in form.dataset && !("atOnce" in form.dataset)) return;
  form.dataset.sent = "";
  try {
    const action = { do: form.dataset.do, ...fieldsOf(new FormData(form, submitter)) };
    const outcome = await show({ action, sentForm: form, closes: form.dataset.closes });
    reportChange("accent", outcome.news.length ? outcome.news : [words.saved], outcome);
  } catch (error) {
    // A tick or a choice that was not stored must not stay on show.
    if ("atOnce" in form.dataset && !form.querySelector("[inputmode]")) form.reset();
    throw error;
  } finally {
    delete form.dataset.sent;
  }
}

/** @param {Field | HTMLButtonElement} control Its `data-act` is an action, which lacks only the control's value. */
async function act(control) {
  const action = { ...JSON.parse(dataOf(control).act), ...(control.name && { [control.name]: control.value }) };
  try {
    const outcome = await show({ action });
    reportChange("accent", outcome.news, outcome);
  } catch (error) {
    for (const option of findAll(control, "option", HTMLOptionElement)) option.selected = option.defaultSelected;
    throw error;
  }
}

/** @param {Field | HTMLButtonElement} control */
async function changeView({ name, value, dataset }) {
  if (value) view[name] = value;
  else delete view[name];
  await show({ closes: dataset.closes });
  maybeById(dataset.shows ?? "")?.scrollIntoView({ block: "nearest" });
}

/** @type {import("./run-search.js").Keep} */
const keepTeam = async (action, news) => reportChange("accent", news, await show({ action }));

/** @param {Record<string, unknown>} action A fight that was recorded to its end in the planner. */
async function applyFought(action) {
  await show();
  const outcome = await show({ action });
  reportChange("accent", outcome.news.length ? outcome.news : [words.saved], outcome);
}

/** The party's, or else the whole box's. */
function setsOfNoRun() {
  const [party, all] = [Roster.party(), Roster.fighters()].map((sets) => sets.filter(({ isOfRun }) => !isOfRun));
  return party.length ? party : all;
}

async function fillInFromBox() {
  const paste = await pasteOf(setsOfNoRun());
  byId("new-sets", HTMLTextAreaElement).value += paste;
}

/** @param {string} place One whose Pokémon are hidden, so that there is no list to choose from. */
function enterEncounter(place) {
  byId("by-hand", HTMLDetailsElement).open = true;
  byId("new-place", HTMLSelectElement).value = place;
  byId("new-species").focus();
}

async function loadFile() {
  const file = fileInput.files?.[0];
  const content = file && file.size <= MAX_FILE_BYTES && (await new Response(file).json().catch(() => null));
  fileInput.value = "";
  if (file && file.size > MAX_FILE_BYTES) throw new Error(words.tooLarge);
  if (content?.format !== FILE_FORMAT || !content.run) throw new Error(words.notARun);
  if (content.version > 1) throw new Error(words.later);
  await reportAfter("good", [words.loaded], () => openRun({ id: newId(), base: content.run }));
}

root.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = closest(event.target, "form", HTMLFormElement);
  if (form?.id === "game-settings") attempt(async () => moveRun(openId(), await packWithSettings(form)));
  else if (form) attempt(() => send(form, event.submitter));
});
root.addEventListener("change", ({ target }) => {
  if (isDrawing || !isField(target)) return;
  const { form } = target;
  if (target === runChoice) attempt(() => openRun({ id: runChoice.value }));
  else if (target.id === "run-version" && target.value.startsWith("pack:"))
    attempt(() => moveRun(openId(), target.value.slice("pack:".length)));
  else if (target === fileInput) attempt(loadFile);
  else if (target.matches("[data-view]")) attempt(() => changeView(target));
  else if (target.matches("[data-act]")) attempt(() => act(target));
  else if (form?.matches("[data-at-once]")) attempt(() => send(form));
});

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  "from-box": fillInFromBox,
  // The page is not busy while these run, so nothing waits for them.
  "pick-team": () => void startSearch("team", keepTeam).catch(reportFailure),
  "find-chance": () => void startSearch("chance", keepTeam).catch(reportFailure),
  "search-toggle": () => void stopOrGoOn(keepTeam).catch(reportFailure),
  "run-new": () =>
    openRun({ id: newId(), base: { version: maybeById("run-version", HTMLSelectElement)?.value, pack: pagePack } }),
  "run-load": () => fileInput.click(),
  "example-open": openExample,
  "example-close": () => {
    deleteRun(runChoice.value);
    return openRun({});
  },
  "run-download": () => {
    const run = exportRun(runChoice.value);
    download(`${run.name || "run"}.json`, JSON.stringify({ format: FILE_FORMAT, version: 1, run }, null, 1));
    noteDownload(runChoice.value);
    drawList();
  },
  "run-delete": () => {
    deleteRun(runChoice.value);
    return reportAfter("accent", [words.deleted], () => openRun({}));
  },
  "run-forget": () => {
    if (confirm(words.forget)) forgetDeletedRuns();
    drawList();
  },
};

root.addEventListener("click", ({ target, detail }) => {
  const button = closest(target, "button", HTMLButtonElement);
  if (button?.matches("[data-view]")) attempt(() => changeView(button));
  // The second click of a double click would fall on the next Pokémon or the next run.
  else if (!button || detail > 1) return;
  else if (button.matches("[data-act]")) attempt(() => act(button));
  else if (button.dataset.metAt) enterEncounter(button.dataset.metAt);
  else if (BUTTONS[button.id]) attempt(BUTTONS[button.id]);
});

// The grid asks for its verdicts by itself.
for (const failure of ["htmx:sendError", "htmx:responseError"]) {
  root.addEventListener(failure, () => reportFailure(new NoAnswer(), true));
}

document.addEventListener("save:read", ({ detail }) => {
  reportChange(detail.tone, detail.news, detail);
  attempt(detail.pack === pagePack ? show : () => reportAfter(detail.tone, detail.news, show));
});
Roster.onChange(({ isFromAnotherTab }) => {
  if (!isFromAnotherTab || Roster.revision() === drawnRevision) return;
  // Undo would take back the other tab's change too.
  byId("run-undo").hidden = true;
  attempt(show);
});
addEventListener("pageshow", () => {
  drawList();
  const fought = takeFought();
  if (fought) attempt(() => applyFought(fought));
  else if (view.example) attempt(openExample);
  // An earlier release kept the cap in the address, and not with the team.
  else if (view.raised)
    attempt(() => show({ action: { do: "raise", boss: view.boss, at_cap: true }, closes: "raised" }));
  else attempt(() => openInThisGame().then(reportWhatWaited));
});
