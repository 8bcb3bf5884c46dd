// Puts a page of My run, as the server drew it, in the place of the last one.
import { byId, dataOf, findAll, isField, maybeById, maybeFind } from "./dom.js";

const root = byId("run");
const phone = matchMedia("(max-width: 700px)");
/** @type {Map<string, string>} The verdicts that have arrived, by their cell's id, which names the whole fight. */
const verdicts = new Map();

export let isDrawing = false;

function rememberVerdicts() {
  for (const cell of findAll(root, ".judgement[id]:not(:has(.pending))")) verdicts.set(cell.id, cell.innerHTML);
}

/** So a change to the team plays only the team's match-ups again, and not the whole box's. */
function restoreVerdicts() {
  for (const cell of findAll(root, ".judgement[id]")) cell.innerHTML = verdicts.get(cell.id) ?? cell.innerHTML;
  for (const request of findAll(root, "[data-fetches]")) if (verdicts.has(dataOf(request).fetches)) request.remove();
}

/**
 * Keeps the focus, the open folds, and what is being typed in any form but the one just sent.
 * @param {string} html
 * @param {HTMLFormElement | null} sentForm
 */
export function draw(html, sentForm) {
  const focused = document.activeElement?.id ?? "";
  // A fold that was open only for want of a party stays so only if it is being used.
  const folds = findAll(root, "details[id][open]").filter(
    (fold) => !fold.matches("[data-offered]") || fold.contains(sentForm),
  );
  const typed = findAll(root, "form:not([data-sent]) :is(input, textarea)[id]")
    .filter(isField)
    .filter((input) => "defaultValue" in input && input.value !== input.defaultValue && input.form !== sentForm);
  const oldEditor = maybeFind(root, "[data-focus]");
  const boxScroll = maybeFind(root, ".box-frame")?.scrollTop ?? 0;
  rememberVerdicts();

  // Taking a changed input off the page would send it.
  isDrawing = true;
  byId("run-body").innerHTML = html;
  for (const part of findAll(root, "#run-body [data-region]")) byId(dataOf(part).region).replaceChildren(part);
  isDrawing = false;

  restoreVerdicts();
  if (phone.matches) for (const fold of findAll(root, "[data-folds-on-a-phone]")) fold.removeAttribute("open");
  for (const { id } of folds) maybeById(id)?.setAttribute("open", "");
  for (const { id, value } of typed) Object.assign(maybeById(id) ?? {}, { value });
  maybeFind(root, ".box-frame")?.scrollTo({ top: boxScroll });
  const editor = maybeFind(root, "[data-focus]");
  if (editor && editor.id !== oldEditor?.id) editor.focus();
  else maybeById(focused)?.focus({ preventScroll: true });
  htmx.process(byId("run-body"));
  root.dispatchEvent(new CustomEvent("htmx:load", { bubbles: true }));
}
