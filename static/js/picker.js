// Turns each input with `data-list` into a combobox. Without this script it is a plain text input,
// and the server reads the name. Slugs listed in the nearest `data-first` are
// offered before the rest. Another script can add a source of options.
import { closest, dataOf, element, findAll } from "./dom.js";
import { isKnown, revealNamed } from "./spoilers.js";

/**
 * @typedef {object} Option
 * @property {string} text
 * @property {string} hint
 * @property {string} [spoils] What its hint and its picture tell of: see spoilers.js.
 * @property {string} english
 * @property {string[]} keys Its whole names, folded.
 * @property {string[]} words The words of its names, folded.
 * @property {string[]} [allWords] Those, and the words of its hint.
 * @property {string} [slug]
 * @property {string[]} [picture] A sprite's address, the type and the name.
 */

/**
 * The options of one input. Its functions are given its own options, which may have more fields.
 * @typedef {object} Source
 * @property {Option[]} options
 * @property {(option: any) => number} order The lower, the earlier among equal matches.
 * @property {(option: any) => boolean} [isFirst] Whether it is marked as a likely choice.
 * @property {(option: any) => boolean} [atFirst] Whether it leads the list when nothing is typed.
 * @property {(option: any, input: HTMLInputElement, shown: any[]) => boolean} [chosen] True if it dealt with the choice.
 * @property {number} [most] How many to show, if more than usual.
 * @property {boolean} [waitsForAChoice] Whether a whole name counts only once it is chosen.
 */

const MOST_SHOWN = 60;
const lists = new Map();
/** @type {((input: HTMLInputElement) => Promise<Source | null>)[]} */
const sources = [];
const listbox = document.createElement("ul");
/** @type {HTMLInputElement} The picker that has the focus, or had it last. */
let input;
let hasFocus = false;
/** @type {Source | null} Its options, once they have arrived. */
let source = null;
let loading = Promise.resolve();
/** @type {(Option & { rank: number })[]} */
let shown = [];
let active = -1;
let uncommitted = false; // Text was typed that the form has not been told of.

Object.assign(listbox, { id: "picker-options", className: "options", role: "listbox" });

/** @param {EventTarget | null} target */
const isFocused = (target) => hasFocus && target === input;

/** @param {string} text */
const plain = (text) => text.replace("♀", " f").replace("♂", " m").normalize("NFKD").toLowerCase();
/** @param {string} text */
const fold = (text) => plain(text).replace(/[^\p{L}\p{N}]/gu, "");
/** @param {string} text */
const words = (text) =>
  plain(text)
    .split(/[\s,()/·-]+/)
    .map(fold)
    .filter(Boolean);

/**
 * `aliases` are other names that count as the whole of its own.
 * @param {string} text
 * @param {string} hint
 * @param {string} english
 * @param {string[]} aliases
 * @returns {Option}
 */
export function option(text, hint, english, aliases = []) {
  const keys = [text, english, ...aliases].filter(Boolean).map(fold);
  return { text, hint, english, keys, words: words(`${text} ${english} ${aliases.join(" ")}`) };
}

/**
 * Fetches a list once. It is null if the server did not answer.
 * @template T
 * @param {string} url
 * @param {(reply: any) => T} prepare
 * @returns {Promise<T | null>}
 */
export function load(url, prepare) {
  if (!lists.has(url)) {
    const prepared = fetch(url)
      .then((reply) => reply.json())
      .then(prepare);
    lists.set(
      url,
      prepared.catch(() => {
        lists.delete(url);
        return null;
      }),
    );
  }
  return lists.get(url);
}

/**
 * @param {HTMLInputElement} target
 * @returns {Promise<Source>}
 */
async function plainSource(target) {
  const kind = /\/(species|trainer)s?\.json/.exec(dataOf(target).list)?.[1];
  /** @param {[string, string, string, string][]} rows */
  const prepare = (rows) =>
    rows.map(([slug, ...texts]) => ({ ...option(...texts), slug, spoils: kind && `${kind}:${slug}` }));
  const options = (await load(dataOf(target).list, prepare)) ?? [];
  const first = new Set(closest(target, "[data-first]")?.dataset.first?.split(" "));
  /** @param {Option} option */
  const isFirst = ({ slug = "" }) => first.has(slug);
  return { options, isFirst, order: (each) => (isFirst(each) ? 0 : 1), most: first.size };
}

/** @param {HTMLInputElement} target */
async function sourceFor(target) {
  for (const each of sources) {
    const found = await each(target);
    if (found) return found;
  }
  return plainSource(target);
}

/**
 * @param {Source} source
 * @param {string} text
 */
function search(source, text) {
  const query = fold(text);
  const typedWords = words(text);
  /** @param {string[]} own */
  const startWords = (own) => typedWords.every((word) => own.some((each) => each.startsWith(word)));
  /** @param {Option} each */
  const closeness = (each) => {
    if (!query) return source.atFirst?.(each) ? 1 : 2;
    if (each.slug === text.trim() || each.keys.includes(query)) return 0;
    if (each.keys.some((key) => key.startsWith(query))) return 1;
    if (startWords(each.words)) return 2;
    if (each.keys.some((key) => key.includes(query))) return 3;
    if (isSecret(each)) return Infinity;
    each.allWords ??= [...each.words, ...words(each.hint)];
    return startWords(each.allWords) ? 4 : Infinity;
  };
  return source.options
    .map((each) => ({ each, rank: closeness(each) }))
    .filter(({ rank }) => rank < Infinity)
    .map(({ each, rank }) => Object.assign(each, { rank, place: source.order(each) }))
    .sort((one, other) => one.rank - other.rank || one.place - other.place)
    .slice(0, Math.max(MOST_SHOWN, source.most ?? 0));
}

/** @param {Option} option */
const isSecret = ({ spoils }) => Boolean(spoils && !isKnown(spoils));

/** @param {string[]} picture */
function picture([url, type, name]) {
  if (url) return element("img", { className: "sprite", alt: "", loading: "lazy", src: url });
  const initial = element("span", { className: `sprite initial type-${type}`, ariaHidden: "true" });
  initial.dataset.letters = name.slice(0, 3);
  return initial;
}

/** @param {string} text */
function open(text) {
  if (!source) return;
  const { isFirst } = source;
  shown = search(source, text);
  const items = shown.map((each, index) => {
    const item = element("li", { role: "option", id: `picker-option-${index}` });
    item.classList.toggle("first", Boolean(isFirst?.(each)));
    item.classList.toggle("pictured", Boolean(each.picture));
    if (each.picture) item.append(picture(isSecret(each) ? ["", "unknown", "?"] : each.picture));
    const hint = isSecret(each) ? "" : each.hint;
    item.append(element("span", { textContent: each.text }), element("small", { textContent: hint }));
    return item;
  });
  const nothing = element("li", { role: "option", ariaDisabled: "true", textContent: document.body.dataset.noMatch });
  listbox.replaceChildren(...(items.length ? items : [nothing]));
  listbox.ariaLabel = input.labels?.[0]?.textContent ?? input.ariaLabel;
  input.after(listbox);
  listbox.scrollTop = 0;
  keepOnScreen();
  input.ariaExpanded = "true";
  input.setAttribute("aria-controls", listbox.id);
  activate(fold(text) && shown.length ? 0 : -1);
}

function keepOnScreen() {
  listbox.style.translate = "";
  const overhang = listbox.getBoundingClientRect().right + 8 - document.documentElement.clientWidth;
  if (overhang > 0) listbox.style.translate = `${-overhang}px`;
}

function close() {
  listbox.remove();
  active = -1;
  input.ariaExpanded = "false";
  input.removeAttribute("aria-controls");
  input.removeAttribute("aria-activedescendant");
}

/** @param {number} index */
function activate(index) {
  listbox.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  active = index;
  if (index < 0) return input.removeAttribute("aria-activedescendant");
  const item = listbox.children[index];
  item.ariaSelected = "true";
  item.scrollIntoView({ block: "nearest" });
  input.setAttribute("aria-activedescendant", item.id);
}

function commit() {
  uncommitted = false;
  delete input.dataset.typing;
  input.dispatchEvent(new CustomEvent("input", { bubbles: true, detail: "picked" }));
}

function abandon() {
  uncommitted = false;
  delete input.dataset.typing;
  input.value = dataOf(input).before;
}

/** @param {number} index */
function choose(index) {
  const picked = shown[index];
  if (picked.spoils?.startsWith("species:")) revealNamed(picked.spoils, input);
  close();
  abandon();
  if (source?.chosen?.(picked, input, shown)) return;
  input.value = picked.text;
  commit();
}

/**
 * A whole name counts at once; part of one waits, so that it is not reported as a mistake. Where a
 * choice replaces a whole Pokémon, "Mew" on the way to "Mewtwo" waits too, unless it was pasted.
 * @param {boolean} atOnce
 */
function followTyping(atOnce) {
  open(input.value);
  const isWhole = shown[0]?.rank === 0 || (!input.value && !("always" in input.dataset));
  if (source?.waitsForAChoice && !atOnce) return;
  if (isWhole || !shown.length) commit();
}

let cameAtOnce = false;
document.addEventListener("focusin", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.dataset.list)) return;
  [input, hasFocus, source, uncommitted] = [target, true, null, false];
  target.dataset.before = target.value;
  target.select();
  loading = sourceFor(target).then((found) => {
    if (!isFocused(target)) return;
    source = found;
    if (uncommitted) followTyping(cameAtOnce);
  });
});

document.addEventListener("focusout", ({ target }) => {
  if (!isFocused(target)) return;
  const isWhole = shown[0]?.rank === 0 && active >= 0;
  if (uncommitted && active >= 0 && shown.length === 1) choose(active);
  else if (uncommitted && source?.waitsForAChoice && !isWhole && !input.value) abandon();
  else if (uncommitted) commit();
  close();
  hasFocus = false;
});

document.addEventListener(
  "input",
  (event) => {
    if (!isFocused(event.target) || event instanceof CustomEvent) return;
    event.stopPropagation();
    uncommitted = true;
    input.dataset.typing = "";
    const { inputType, data } = /** @type {InputEvent} */ (event);
    cameAtOnce = inputType === "insertFromPaste" || (inputType === "insertText" && (data ?? "").length > 1);
    if (source) followTyping(cameAtOnce);
  },
  true,
);

document.addEventListener("click", async ({ target }) => {
  if (!isFocused(target) || listbox.isConnected) return;
  await loading;
  if (isFocused(target) && source && !listbox.isConnected) open(uncommitted ? input.value : "");
});

document.addEventListener("keydown", (event) => {
  if (!isFocused(event.target)) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Enter" && !source) {
    // The list is still on its way, and a quick typist is not kept waiting for it.
    loading.then(() => isFocused(event.target) && active >= 0 && choose(active));
  } else if (step && source) {
    if (!listbox.isConnected) open("");
    const from = active < 0 && step < 0 ? 0 : active;
    if (shown.length) activate((from + step + shown.length) % shown.length);
  } else if (event.key === "Enter" && active >= 0) choose(active);
  else if (event.key === "Enter" && listbox.isConnected) {
    close();
    commit();
  } else if (event.key === "Escape" && listbox.isConnected) {
    close();
    if (uncommitted && source?.waitsForAChoice) abandon();
    else if (uncommitted) commit();
  } else {
    if (event.key === "Tab" && active >= 0) choose(active);
    return;
  }
  event.preventDefault();
});

// A reply may fill the picker that has the focus.
document.addEventListener("live:updated", () => {
  if (hasFocus && !uncommitted) input.dataset.before = input.value;
});

listbox.addEventListener("mousedown", (event) => event.preventDefault()); // This keeps the focus.
listbox.addEventListener("click", ({ target }) => {
  const index = [...listbox.children].indexOf(closest(target, "li") ?? listbox);
  if (shown[index]) choose(index);
});

/** @param {ParentNode} root */
function enhance(root) {
  for (const each of findAll(root, "input[data-list]:not([role])")) {
    Object.assign(each, { role: "combobox", ariaExpanded: "false", ariaAutoComplete: "list" });
  }
}
enhance(document);
document.addEventListener("htmx:load", ({ target }) => target instanceof Element && enhance(target));

/** @param {(typeof sources)[number]} finder */
export const addSource = (finder) => sources.push(finder);
