// @ts-nocheck
// biome-ignore-all lint: not typed or linted until the three stores are one.
// My run's pages. The server draws them from the stored run: see runs.js and templates/run/parts.jinja.
import * as Box from "./box.js";
import { maybeById as byId } from "./dom.js";
import * as Runs from "./runs.js";

const FORMAT = "calcsite-run";
const MAX_RUN_BYTES = 2 ** 20;
const FADE_MS = 6000;
const on = (id, type, handle) => byId(id).addEventListener(type, (event) => attempt(() => handle(event)));
const root = byId("run");
const words = root.dataset;
const view = Object.fromEntries(new URLSearchParams(location.search));
let last = null; // The last change, which Undo takes back.
let fading = null;
let isDrawing = false;

function report(tone, lines, change = null) {
  clearTimeout(fading);
  const items = lines.map((textContent) => Object.assign(document.createElement("li"), { textContent }));
  last = change?.before && !Runs.same(change.before, change.run) ? change : null;
  Object.assign(byId("run-report"), {
    className: tone,
    hidden: !lines.length && !last,
  }).firstElementChild.replaceChildren(...items);
  byId("run-undo").hidden = !last;
}

async function attempt(work) {
  root.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    report("bad", [error.message]);
  }
  root.ariaBusy = "false";
}

const isTyped = (input) => input.id && input.value !== input.defaultValue;

/** Keeps the focus, the open folds, and what is being typed in any form but the one just sent. */
function draw(html, sentForm) {
  const focused = document.activeElement.id;
  // A fold that was open only for want of a party stays so only if it is being used.
  const isVisitors = (fold) => !fold.matches("[data-offered]") || fold.contains(sentForm);
  const folds = [...root.querySelectorAll("#run-body details[id][open]")].filter(isVisitors).map(({ id }) => id);
  const typed = [...root.querySelectorAll("form :is(input, textarea)")].filter(
    (input) => isTyped(input) && input.form !== sentForm && !input.form.matches("[data-sent]"),
  );
  const hadEditor = root.querySelector("[data-focus]")?.id;
  // Taking a changed input off the page would send it.
  isDrawing = true;
  byId("run-body").innerHTML = html;
  for (const part of root.querySelectorAll("#run-body [data-region]")) byId(part.dataset.region).replaceChildren(part);
  isDrawing = false;
  for (const id of folds) if (byId(id)) byId(id).open = true;
  for (const { id, value } of typed) if (byId(id)) byId(id).value = value;
  const editor = root.querySelector("[data-focus]");
  if (editor && editor.id !== hadEditor) editor.focus();
  else byId(focused)?.focus({ preventScroll: true });
  if (byId("from-box")) byId("from-box").hidden = !ownSets().length;
  root.classList.toggle("has-pokemon", Boolean(Runs.get(Runs.read().current)?.pokemon.length));
  root.dispatchEvent(new CustomEvent("htmx:load", { bubbles: true }));
  drawList();
}

function drawList() {
  const { runs, current, deleted } = Runs.read();
  const versions = [...(byId("run-version")?.options ?? [])];
  const title = (run) =>
    [run.name || words.unnamed, versions.find(({ value }) => value === run.version)?.text].filter(Boolean).join(" · ");
  byId("run-choice").replaceChildren(
    ...Object.entries(runs).map(([id, run]) => new Option(title(run), id, false, id === current)),
  );
  byId("run-choice").hidden = byId("run-download").disabled = byId("run-delete").disabled = !runs[current];
  byId("run-deleted").hidden = !Object.keys(deleted).length;
  byId("run-deleted")
    .querySelector("ul")
    .replaceChildren(
      ...Object.entries(deleted).map(([id, run]) => {
        const row = byId("run-deleted-row").content.firstElementChild.cloneNode(true);
        row.querySelector("span").textContent = title(run);
        row
          .querySelector("button")
          .addEventListener("click", () => attempt(() => (Runs.restore(id), turnToAnotherRun())));
        return row;
      }),
    );
}

async function show({ sentForm, closes, ...asked } = {}) {
  const shown = { ...view };
  delete shown[closes];
  const reply = await Runs.step({ ...asked, drawing: { page: words.page, view: shown } });
  delete view[closes];
  const query = new URLSearchParams(view);
  history.replaceState(null, "", location.pathname + (query.size ? `?${query}` : ""));
  draw(reply.html, sentForm);
  return reply;
}

function turnToAnotherRun(asked) {
  for (const name of Object.keys(view)) delete view[name];
  report("", []);
  return show(asked);
}

async function send(form, submitter) {
  // A form that adds something must not be sent twice by a double click.
  if ("sent" in form.dataset && !("atOnce" in form.dataset)) return;
  form.dataset.sent = "";
  try {
    const action = { do: form.dataset.do, ...Object.fromEntries(new FormData(form, submitter)) };
    const reply = await show({ action, sentForm: form, closes: form.dataset.closes });
    report("accent", reply.news.length ? reply.news : [words.saved], reply);
    if (!reply.news.length) fading = setTimeout(() => (byId("run-report").hidden = true), FADE_MS);
  } catch (error) {
    // A tick or a choice that was not stored must not stay on show.
    if ("atOnce" in form.dataset && !form.querySelector("[inputmode]")) form.reset();
    throw error;
  } finally {
    delete form.dataset.sent;
  }
}

async function look({ name, value, dataset }) {
  if (value) view[name] = value;
  else delete view[name];
  if (name === "raised" && !value) for (const key of Object.keys(view)) if (key.includes(".")) delete view[key];
  await show({ closes: dataset.closes });
  byId(dataset.shows)?.scrollIntoView({ block: "nearest" });
}

const ownSets = () => {
  const [all, party] = [Box.read().sets, Box.party()].map((sets) => sets.filter((set) => !set.key));
  return party.length ? party : all;
};

root.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(() => send(event.target, event.submitter));
});
root.addEventListener("change", ({ target }) => {
  if (isDrawing) return;
  if (target.matches("[data-view]")) attempt(() => look(target));
  else if (target.form?.matches("[data-at-once]")) attempt(() => send(target.form));
});
root.addEventListener("click", ({ target }) => {
  if (target.matches("button[data-view]")) attempt(() => look(target));
  if (target.id === "from-box") byId("new-sets").value += Box.asPaste(ownSets());
});

on("run-choice", "change", ({ target }) => (Runs.choose(target.value), turnToAnotherRun()));
on(
  "run-new",
  "click",
  ({ detail }) => detail < 2 && turnToAnotherRun({ id: Runs.newId(), base: { version: byId("run-version")?.value } }),
);
on("run-delete", "click", async ({ detail }) => {
  if (detail > 1) return;
  Runs.remove(Runs.read().current);
  await turnToAnotherRun();
  report("accent", [words.deleted]);
});
on("run-forget", "click", () => confirm(words.forget) && (Runs.update((store) => (store.deleted = {})), drawList()));
on("run-download", "click", () => {
  const run = Runs.get(Runs.read().current);
  const file = new Blob([JSON.stringify({ format: FORMAT, version: 1, run }, null, 1)], { type: "application/json" });
  Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: `${run.name || "run"}.json`,
  }).click();
});
on("run-load", "click", () => byId("run-file").click());
on("run-file", "change", async ({ target }) => {
  const file = target.files[0];
  const content = file?.size <= MAX_RUN_BYTES && (await new Response(file).json().catch(() => null));
  target.value = "";
  if (content?.format !== FORMAT || !content.run) throw new Error(words.notARun);
  if (content.version > 1) throw new Error(words.later);
  await turnToAnotherRun({ id: Runs.newId(), base: content.run });
  report("good", [words.loaded]);
});
on("run-undo", "click", async () => {
  const { id, before, run } = last ?? {};
  report("", []);
  if (before && Runs.same(run, Runs.get(id))) await show({ id, base: before });
});
on("run-dismiss", "click", () => report("", []));

document.addEventListener("save:read", ({ detail }) => {
  report(detail.tone, detail.news, detail);
  if (detail.run) attempt(show);
});
document.addEventListener("runs:changed", () => {
  // Undo would take back the other tab's change too.
  byId("run-undo").hidden = true;
  attempt(show);
});
addEventListener("pageshow", () => attempt(show));
