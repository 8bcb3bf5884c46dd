// Makes the header's search box a combobox. The server finds the suggestions.
import { byId, closest, findAll, maybeFind } from "./dom.js";

const input = byId("site-search");
const list = byId("site-suggestions");
const active = () => maybeFind(list, "[aria-selected]");

/** @param {HTMLElement | null | undefined} option */
function activate(option) {
  active()?.removeAttribute("aria-selected");
  if (!option) return input.removeAttribute("aria-activedescendant");
  option.ariaSelected = "true";
  option.scrollIntoView({ block: "nearest" });
  input.setAttribute("aria-activedescendant", option.id);
}

/** @param {boolean} wanted */
function show(wanted) {
  list.hidden = !(wanted && list.children.length);
  input.ariaExpanded = String(!list.hidden);
  activate(null);
}

/** @param {HTMLElement | null} option */
function follow(option) {
  if (option?.dataset.href) location.assign(option.dataset.href);
}

input.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    if (list.hidden) show(true);
    const stops = [null, ...findAll(list, "[data-href]")];
    activate(stops.at((stops.indexOf(active()) + step) % stops.length));
  } else if (event.key === "Enter" && active()) follow(active());
  else if (event.key === "Escape" && !list.hidden) show(false);
  else return;
  event.preventDefault();
});
input.addEventListener("input", () => activate(null));
input.addEventListener("focus", () => show(true));
input.addEventListener("blur", () => show(false));
list.addEventListener("htmx:afterSwap", () => show(document.activeElement === input));
list.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus
list.addEventListener("click", ({ target }) => follow(closest(target, "li")));

Object.assign(input, { role: "combobox", ariaExpanded: "false", ariaAutoComplete: "list" });
input.setAttribute("aria-controls", list.id);
