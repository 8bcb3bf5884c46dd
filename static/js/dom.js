// Finding and making elements. `kind` is the class that an element must have; it tells the type checker.

/**
 * @template T
 * @typedef {abstract new () => T} Kind
 */

/**
 * @template {Element} T
 * @param {Element | null} found
 * @param {Kind<T> | undefined} kind
 */
function ofKind(found, kind) {
  return found instanceof (kind ?? Element) ? /** @type {T} */ (found) : null;
}

/**
 * @param {string} selector
 * @returns {never}
 */
function missing(selector) {
  throw new Error(`The page has no ${selector} of the expected kind.`);
}

/**
 * For an element that only some pages have.
 * @type {<T extends Element = HTMLElement>(id: string, kind?: Kind<T>) => NoInfer<T> | null}
 */
export const maybeById = (id, kind) => ofKind(document.getElementById(id), kind);

/** @type {<T extends Element = HTMLElement>(id: string, kind?: Kind<T>) => NoInfer<T>} */
export const byId = (id, kind) => maybeById(id, kind) ?? missing(`#${id}`);

/** @type {<T extends Element = HTMLElement>(root: ParentNode, selector: string, kind?: Kind<T>) => NoInfer<T> | null} */
export const maybeFind = (root, selector, kind) => ofKind(root.querySelector(selector), kind);

/** @type {<T extends Element = HTMLElement>(root: ParentNode, selector: string, kind?: Kind<T>) => NoInfer<T>} */
export const find = (root, selector, kind) => maybeFind(root, selector, kind) ?? missing(selector);

/** @type {<T extends Element = HTMLElement>(root: ParentNode, selector: string, kind?: Kind<T>) => NoInfer<T>[]} */
export const findAll = (root, selector, kind) =>
  [...root.querySelectorAll(selector)].flatMap((found) => (ofKind(found, kind) ? [/** @type {any} */ (found)] : []));

/**
 * An event's target, or its nearest ancestor that matches.
 * @type {<T extends Element = HTMLElement>(target: unknown, selector: string, kind?: Kind<T>) => NoInfer<T> | null}
 */
export const closest = (target, selector, kind) =>
  target instanceof Element ? ofKind(target.closest(selector), kind) : null;

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

/**
 * @param {unknown} target
 * @returns {target is Field}
 */
export const isField = (target) => target instanceof Element && target.matches("input, select, textarea");

/**
 * The `data-` attributes of an element whose template always writes them.
 * @param {HTMLElement} holder
 */
export const dataOf = (holder) => /** @type {Record<string, string>} */ (holder.dataset);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** @param {string[]} lines */
export const listItems = (lines) => lines.map((textContent) => element("li", { textContent }));

/**
 * Shows a word on a button for a moment.
 * @param {HTMLElement} button
 * @param {string} word
 */
export function flash(button, word) {
  button.dataset.label ??= button.textContent;
  button.textContent = word;
  setTimeout(() => (button.textContent = dataOf(button).label), 1500);
}

/** @param {string} id A `<template>` that holds one element. */
export const copyOfTemplate = (id) => document.importNode(find(byId(id, HTMLTemplateElement).content, "*"), true);

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  element("a", { href: URL.createObjectURL(new Blob([text])), download: name }).click();
}
