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
  listItems,
  maybeById,
  maybeFind,
} from "./dom.js";
import * as Roster from "./roster.js";
import { deleteRun, exportRun, forgetDeletedRuns, restoreRun } from "./roster-runs.js";
import { isSame, newId, read } from "./roster-store.js";
import * as Runs from "./runs.js";
import { NoAnswer, pasteOf } from "./server.js";

/** @import { Field } from "./dom.js" */
/** @import { Run } from "./roster-store.js" */

const FILE_FORMAT = "calcsite-run";
const MAX_FILE_BYTES = 2 ** 20;
const FADE_MS = 6000;
const root = byId("run");
const words = dataOf(root);
const runChoice = byId("run-choice", HTMLSelectElement);
const fileInput = byId("run-file", HTMLInputElement);
/** What is shown beside the run itself, such as another boss. It is also the page's query. */
let view = Object.fromEntries(new URLSearchParams(location.search));
/** @type {Partial<Runs.Outcome> | null} The last change, which Undo takes back. */
let undoable = null;
let fading = 0;
let isDrawing = false;
let drawnRevision = 0;

/**
 * @param {string} tone
 * @param {string[]} lines
 * @param {Partial<Runs.Outcome>} [change]
 */
function report(tone, lines, change) {
  clearTimeout(fading);
  undoable = change?.before && !isSame(change.before, change.after) ? change : null;
  const box = Object.assign(byId("run-report"), { className: tone, hidden: !lines.length && !undoable });
  find(box, "ul").replaceChildren(...listItems(lines));
  byId("run-undo").hidden = !undoable;
  byId("run-retry").hidden = true;
}

/** @param {() => unknown} work */
async function attempt(work) {
  root.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    report("bad", [Runs.messageOf(error)]);
    byId("run-retry").hidden = !(error instanceof NoAnswer) || byId("run-body").hasChildNodes();
    drawList();
  }
  root.ariaBusy = "false";
}

/**
 * Keeps the focus, the open folds, and what is being typed in any form but the one just sent.
 * @param {string} html
 * @param {HTMLFormElement | null} sentForm
 */
function draw(html, sentForm) {
  const focused = document.activeElement?.id ?? "";
  // A fold that was open only for want of a party stays so only if it is being used.
  const folds = findAll(root, "#run-body details[id][open]").filter(
    (fold) => !fold.matches("[data-offered]") || fold.contains(sentForm),
  );
  const typed = findAll(root, "form:not([data-sent]) :is(input, textarea)[id]")
    .filter(isField)
    .filter((input) => "defaultValue" in input && input.value !== input.defaultValue && input.form !== sentForm);
  const oldEditor = maybeFind(root, "[data-focus]");

  // Taking a changed input off the page would send it.
  isDrawing = true;
  byId("run-body").innerHTML = html;
  for (const part of findAll(root, "#run-body [data-region]")) byId(dataOf(part).region).replaceChildren(part);
  isDrawing = false;

  for (const { id } of folds) maybeById(id)?.setAttribute("open", "");
  for (const { id, value } of typed) Object.assign(maybeById(id) ?? {}, { value });
  const editor = maybeFind(root, "[data-focus]");
  if (editor && editor.id !== oldEditor?.id) editor.focus();
  else maybeById(focused)?.focus({ preventScroll: true });
  maybeById("from-box")?.toggleAttribute("hidden", !setsOfNoRun().length);
  htmx.process(byId("run-body"));
  root.dispatchEvent(new CustomEvent("htmx:load", { bubbles: true }));
  drawList();
}

/** @param {Run} run */
function titleOf(run) {
  const versions = findAll(root, "#run-version option", HTMLOptionElement);
  const version = versions.find(({ value }) => value === run.version);
  return [run.name || words.unnamed, version?.text].filter(Boolean).join(" · ");
}

function drawList() {
  const { runs, current, deleted, revision } = read();
  const run = runs[current ?? ""];
  drawnRevision = revision;
  root.classList.toggle("has-pokemon", Boolean(run?.pokemon.length));
  runChoice.replaceChildren(
    ...Object.entries(runs).map(([id, each]) => new Option(titleOf(each), id, false, id === current)),
  );
  runChoice.hidden = !run;
  for (const id of ["run-download", "run-delete"]) byId(id, HTMLButtonElement).disabled = !run;
  byId("run-deleted").hidden = !Object.keys(deleted).length;
  find(root, "#run-deleted ul").replaceChildren(...Object.entries(deleted).map(deletedRow));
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
  history.replaceState(null, "", location.pathname + (query.size ? `?${query}` : ""));
  draw(outcome.html, sentForm ?? null);
  return outcome;
}

/** @param {Runs.Step} step */
function openRun(step) {
  view = {};
  report("", []);
  return show(step);
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [submitter]
 */
async function send(form, submitter) {
  // A form that adds something must not be sent twice by a double click.
  if ("sent" in form.dataset && !("atOnce" in form.dataset)) return;
  form.dataset.sent = "";
  try {
    const action = { do: form.dataset.do, ...Object.fromEntries(new FormData(form, submitter)) };
    const outcome = await show({ action, sentForm: form, closes: form.dataset.closes });
    report("accent", outcome.news.length ? outcome.news : [words.saved], outcome);
    if (!outcome.news.length) fading = setTimeout(() => (byId("run-report").hidden = true), FADE_MS);
  } catch (error) {
    // A tick or a choice that was not stored must not stay on show.
    if ("atOnce" in form.dataset && !form.querySelector("[inputmode]")) form.reset();
    throw error;
  } finally {
    delete form.dataset.sent;
  }
}

/** @param {Field | HTMLButtonElement} control */
async function changeView({ name, value, dataset }) {
  if (value) view[name] = value;
  else delete view[name];
  // The choices made for a party at the level cap have names such as "<key>.move1".
  if (name === "raised" && !value) for (const key of Object.keys(view)) if (key.includes(".")) delete view[key];
  await show({ closes: dataset.closes });
  maybeById(dataset.shows ?? "")?.scrollIntoView({ block: "nearest" });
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

async function loadFile() {
  const file = fileInput.files?.[0];
  const content = file && file.size <= MAX_FILE_BYTES && (await new Response(file).json().catch(() => null));
  fileInput.value = "";
  if (file && file.size > MAX_FILE_BYTES) throw new Error(words.tooLarge);
  if (content?.format !== FILE_FORMAT || !content.run) throw new Error(words.notARun);
  if (content.version > 1) throw new Error(words.later);
  await openRun({ id: newId(), base: content.run });
  report("good", [words.loaded]);
}

root.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = closest(event.target, "form", HTMLFormElement);
  if (form) attempt(() => send(form, event.submitter));
});
root.addEventListener("change", ({ target }) => {
  if (isDrawing || !isField(target)) return;
  const { form } = target;
  if (target === runChoice) attempt(() => openRun({ id: runChoice.value }));
  else if (target === fileInput) attempt(loadFile);
  else if (target.matches("[data-view]")) attempt(() => changeView(target));
  else if (form?.matches("[data-at-once]")) attempt(() => send(form));
});

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  "from-box": fillInFromBox,
  "run-new": () => openRun({ id: newId(), base: { version: maybeById("run-version", HTMLSelectElement)?.value } }),
  "run-load": () => fileInput.click(),
  "run-retry": () => openRun({}),
  "run-dismiss": () => report("", []),
  "run-download": () => {
    const run = exportRun(read().current);
    download(`${run.name || "run"}.json`, JSON.stringify({ format: FILE_FORMAT, version: 1, run }, null, 1));
  },
  "run-delete": async () => {
    deleteRun(runChoice.value);
    await openRun({});
    report("accent", [words.deleted]);
  },
  "run-forget": () => {
    if (confirm(words.forget)) forgetDeletedRuns();
    drawList();
  },
  "run-undo": async () => {
    const { id, before, after } = undoable ?? {};
    report("", []);
    if (id && isSame(after, exportRun(id))) await show({ id, base: before });
  },
};

root.addEventListener("click", ({ target, detail }) => {
  const button = closest(target, "button", HTMLButtonElement);
  if (button?.matches("[data-view]")) attempt(() => changeView(button));
  // The second click of a double click would delete the next run, or make another.
  else if (button && BUTTONS[button.id] && detail < 2) attempt(BUTTONS[button.id]);
});

// The grid asks for its verdicts by itself.
for (const failure of ["htmx:sendError", "htmx:responseError"]) {
  root.addEventListener(failure, () => {
    report("bad", [Runs.messageOf(new NoAnswer())]);
    byId("run-retry").hidden = false;
  });
}

document.addEventListener("save:read", ({ detail }) => {
  report(detail.tone, detail.news, detail);
  if (detail.id) attempt(show);
});
Roster.onChange(({ isFromAnotherTab }) => {
  if (!isFromAnotherTab || Roster.revision() === drawnRevision) return;
  // Undo would take back the other tab's change too.
  byId("run-undo").hidden = true;
  attempt(show);
});
addEventListener("pageshow", () => {
  drawList();
  attempt(show);
});
