// The browser's half of a live page (see dex/web/live.py). It never computes a result: it sends
// the form, marks errors, applies the server's patch, and says when what is shown is out of date.
import { setAddress } from "./address.js";
import { copy } from "./clipboard.js";
import { byId, closest, dataOf, element, find, findAll, isField, maybeById, maybeFind } from "./dom.js";
import { resend } from "./waiting.js";

/** @import { Field } from "./dom.js" */

const MAX_LINK_LENGTH = 7500;
const LATE_AFTER_MS = 250;
/** @param {HtmxEvent} event */
const liveForm = (event) => closest(event.detail.requestConfig?.elt, "form.live", HTMLFormElement);
/** @param {Field} input */
const isChecked = (input) => input.matches(":checked");
/** @param {Field} input */
const textOf = (input) => (input.type === "checkbox" ? String(+isChecked(input)) : input.value);
/** @param {Field} input */
const isDefault = (input) => ["", input.dataset.default].includes(textOf(input));
let sent = new Map(); // each input's value when the latest request left
const unfolded = new Map(); // which folds of the results are open, across a swap

document.addEventListener("htmx:configRequest", ({ detail }) => {
  const form = detail.elt;
  if (!(form instanceof HTMLFormElement && form.matches(".live"))) return;
  // The form has hx-params="none": htmx would send every default, and add the button that has the
  // focus to every request.
  const submitter = detail.triggeringEvent?.submitter;
  // It would also go to that button's own address.
  if (!submitter) Object.assign(detail, { path: form.getAttribute("hx-get"), verb: "get", useUrlParams: true });
  sent = new Map();
  for (const input of form.elements) {
    if (!isField(input) || !input.name || input.disabled || input.type === "submit") continue;
    sent.set(input, input.value);
    if (input.type === "radio" ? !isChecked(input) : isDefault(input) && !("always" in input.dataset)) continue;
    if (input.type === "checkbox" && !isChecked(input)) continue;
    // A name that is half typed is not sent along with a change elsewhere.
    const text = "typing" in input.dataset ? dataOf(input).before : input.value;
    if (text || "always" in input.dataset) detail.formData.append(input.name, text);
  }
  if (submitter?.name) detail.formData.set(submitter.name, submitter.value);
  // htmx writes a space as three characters.
  if (String(new URLSearchParams(detail.formData)).replaceAll("+", "%20").length > MAX_LINK_LENGTH) {
    detail.verb = "post";
    detail.useUrlParams = false;
    detail.headers["Content-Type"] = "application/x-www-form-urlencoded";
  }
});

// The results dim only while a reply is late, so that a quick one costs no drawing.
let lateness = 0;
for (const type of /** @type {const} */ (["htmx:beforeSend", "htmx:afterRequest"])) {
  document.addEventListener(type, (event) => {
    const form = event.detail.elt;
    if (!form.matches("form.live")) return;
    clearTimeout(lateness);
    if (type === "htmx:beforeSend") lateness = setTimeout(() => form.classList.add("slow"), LATE_AFTER_MS);
    else if (form.matches(".slow")) form.classList.remove("slow");
  });
}

function markRuleSet() {
  const form = maybeFind(document, "form.live", HTMLFormElement);
  const input = form?.elements.namedItem("rules");
  const rules = input && "value" in input && input.value;
  if (form && rules && form.dataset.ruleSet !== rules) form.dataset.ruleSet = rules;
}
document.addEventListener("input", ({ target }) => isField(target) && target.name === "rules" && markRuleSet());

document.addEventListener("htmx:beforeSwap", (event) => {
  const [form, { detail }] = [liveForm(event), event];
  if (!form) return;
  const folds = findAll(document, "#results details[id]", HTMLDetailsElement);
  for (const fold of folds) unfolded.set(fold.id, fold.open);
  const address = detail.xhr.getResponseHeader("HX-Replace-Url");
  if (!address || detail.requestConfig.elt !== form) return;
  // Left to swap it, htmx would change the address twice before the results are drawn.
  detail.shouldSwap = false;
  setAddress(address);
  const swapStyle = form.getAttribute("hx-swap") ?? "innerHTML";
  htmx.swap(detail.target, detail.xhr.responseText, { swapStyle }, { contextElement: form, eventInfo: detail });
});

document.addEventListener("htmx:afterSwap", (event) => {
  const form = liveForm(event);
  const { target } = event;
  if (!form || !(target instanceof Element && target.matches("#results, #notices"))) return;
  const refused = target.id === "notices";
  if (!refused && byId("notices").hasChildNodes()) byId("notices").replaceChildren();
  markStale(refused);
  for (const [id, open] of unfolded) maybeById(id)?.toggleAttribute("open", open);
  for (const holder of findAll(target, "[data-patch]")) {
    applyPatch(JSON.parse(dataOf(holder).patch));
    holder.remove();
  }
  for (const holder of findAll(target, "[data-region]", HTMLTemplateElement)) drawRegion(holder);
  markErrors(form);
  markRuleSet();
  summariseFolds();
  form.dispatchEvent(new CustomEvent("live:updated", { bubbles: true, detail: { refused } }));
});

for (const failure of /** @type {const} */ (["htmx:sendError", "htmx:responseError", "htmx:timeout"])) {
  document.addEventListener(failure, (event) => {
    const form = liveForm(event);
    if (form) showFailure(form, event.detail);
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {HtmxEvent["detail"]} failed
 */
function showFailure(form, { xhr, requestConfig }) {
  const explained = xhr.status < 504 && xhr.getResponseHeader("Content-Type")?.includes("plain");
  const notice = element("p", { className: "notice bad" });
  const retry = element("button", { type: "button" });
  retry.textContent = dataOf(form).retry;
  // After a part of the results has failed, only new results take this notice away.
  const isOfTheForm = requestConfig.elt === form;
  retry.addEventListener("click", () => (isOfTheForm ? resend(requestConfig) : htmx.trigger(form, "refresh")));
  notice.append(dataOf(form).offline, " ", explained ? xhr.responseText : "", " ", retry);
  byId("notices").replaceChildren(notice);
  markStale(true);
}

/**
 * The links in stale results hold the last good state, and would drop what was typed since.
 * @param {boolean} isStale
 */
function markStale(isStale) {
  byId("results").classList.toggle("stale", isStale);
  byId("results").closest("form")?.classList.toggle("out-of-date", isStale);
  if (isStale) for (const link of byId("results").querySelectorAll("a")) link.inert = true;
}

/** @param {Record<string, Record<string, any>>} patch */
function applyPatch(patch) {
  for (const [id, changes] of Object.entries(patch)) {
    const target = maybeById(id);
    if (!target) continue;
    for (const [key, value] of Object.entries(changes)) {
      if (key.startsWith("data-")) target.setAttribute(key, value);
      else if (key === "value") setValue(target, value);
      else if (Reflect.get(target, key) !== value) Reflect.set(target, key, value);
    }
  }
}

const drawn = new Map(); // the HTML that each region last got

/** @param {HTMLTemplateElement} holder */
function drawRegion(holder) {
  const [region, html] = [maybeById(dataOf(holder).region), holder.innerHTML];
  if (region && drawn.get(region) !== html) {
    const focused = document.activeElement;
    drawn.set(region, html);
    region.replaceChildren(holder.content);
    if (focused && !focused.isConnected) maybeById(focused.id)?.focus({ preventScroll: true });
  }
  holder.remove();
}

/**
 * @param {HTMLElement} target
 * @param {string} value
 */
function setValue(target, value) {
  if (target.matches("[role=radiogroup]")) {
    for (const radio of target.querySelectorAll("input")) radio.checked = radio.value === value;
    return;
  }
  const current = Reflect.get(target, "value");
  const typedSince = sent.has(target) && sent.get(target) !== current;
  if (typedSince || "typing" in target.dataset || String(current) === value) return;
  Reflect.set(target, "value", value);
  if (target === document.activeElement && isField(target) && "select" in target) target.select();
}

/** @param {HTMLFormElement} form */
function markErrors(form) {
  for (const message of form.querySelectorAll(".error")) message.remove();
  for (const input of form.querySelectorAll("[aria-invalid]")) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-describedby");
  }
  for (const item of findAll(document, "#notices [data-field]")) {
    const input = maybeById(dataOf(item).field);
    const holder = input?.closest(".field, .group");
    if (!input || !holder) continue;
    const message = element("p", { className: "error" });
    message.id = `${input.id}-error`;
    message.textContent = (holder.matches(".field") ? item.lastElementChild : item)?.textContent ?? "";
    holder.append(message);
    input.setAttribute("aria-invalid", "true");
    input.setAttribute("aria-describedby", message.id);
    input.closest("details")?.setAttribute("open", "");
  }
}

function summariseFolds() {
  for (const summary of document.querySelectorAll(".fold > summary > .set")) {
    const inputs = summary.closest("details")?.querySelectorAll("input[name], select[name]") ?? [];
    /** @param {Field} radio */
    const isFirst = (radio) => radio === radio.closest("[role=radiogroup]")?.querySelector("input");
    /** @param {Field} input */
    const isSet = (input) =>
      input.type === "radio"
        ? input.name === "rules" && isChecked(input) && !isFirst(input)
        : input.type !== "hidden" && !isDefault(input);
    const text = [...inputs].filter(isField).filter(isSet).map(describe).join(", ");
    if (summary.textContent !== text) summary.textContent = text;
  }
}

/** @param {Field} input */
function describe(input) {
  const label = (input.labels?.[0]?.textContent ?? input.ariaLabel ?? "").trim();
  if (["checkbox", "radio"].includes(input.type)) return label;
  return `${label} ${input instanceof HTMLSelectElement ? input.selectedOptions[0].textContent : input.value}`;
}

// Numbers are text inputs, so that the server sees what was typed; the arrow keys still step.
document.addEventListener("keydown", (event) => {
  const input = closest(event.target, "[data-range]", HTMLInputElement);
  const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!step || !input?.dataset.range) return;
  const [low, high] = input.dataset.range.split(" ").map(Number);
  const current = parseInt(input.value || input.placeholder, 10) || 0;
  input.value = String(Math.max(low, Math.min(high, current + step * (event.shiftKey ? 10 : 1))));
  input.dispatchEvent(new Event("input", { bubbles: true }));
  event.preventDefault();
});

document.addEventListener("click", async (event) => {
  const button = closest(event.target, "[data-copy]");
  if (!button) return;
  const source = byId(dataOf(button).copy);
  await copy(isField(source) ? source.value : source.textContent, button);
});

// On a narrow screen, a new answer that is out of view is repeated at the foot of the window.
const peek = element("a", { className: "peek", href: "#results", hidden: true });
const watcher = new IntersectionObserver((entries) => (peek.hidden = entries[entries.length - 1].isIntersecting));
/** @type {Element | null} */
let repeated = null;

function repeatTheAnswer(isRefused = false) {
  repeated = isRefused ? null : byId("results").querySelector(".headline, [data-answer]");
  watcher.disconnect();
  if (repeated) watcher.observe(repeated);
  else peek.hidden = true;
  peek.textContent = repeated?.textContent ?? "";
}

document.addEventListener("live:updated", ({ target, detail }) => {
  peek.hidden = true;
  repeatTheAnswer(detail.refused);
  if (repeated && !peek.isConnected) closest(target, "form")?.after(peek);
});
// A search replaces its answer with each part.
document.addEventListener("htmx:afterSettle", () => repeated && !repeated.isConnected && repeatTheAnswer());

// A fold that drops down over the page closes when the visitor turns to something else.
for (const type of ["click", "focusin", "keydown"]) {
  document.addEventListener(type, (event) => {
    for (const menu of findAll(document, "details.menu[open]", HTMLDetailsElement)) {
      if (event instanceof KeyboardEvent ? event.key === "Escape" : !event.composedPath().includes(menu))
        menu.open = false;
    }
  });
}

find(document, "form.language").addEventListener("submit", () => {
  find(document, "form.language [name=next]", HTMLInputElement).value = location.pathname + location.search;
});

document.documentElement.classList.add("js");
summariseFolds();
// On a phone the row of pages scrolls sideways.
const current = maybeFind(document, ".pages [aria-current]");
if (current?.parentElement) current.parentElement.scrollLeft = current.offsetLeft - 80;
