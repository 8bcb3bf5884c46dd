// As much of a browser as the roster needs. Node loads this before each test file.
import { register } from "node:module";

// static/js has no package.json to say that its files are modules.
const hook = `export const load = (url, context, next) =>
  next(url, url.includes("/static/js/") ? { ...context, format: "module" } : context)`;
register(`data:text/javascript,${encodeURIComponent(hook)}`);

class Storage {
  items = new Map();
  quota = Infinity;

  get used() {
    return [...this.items].flat().join("").length;
  }

  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => this.items.delete(key);

  setItem(key, text) {
    const freed = this.items.has(key) ? key.length + this.items.get(key).length : 0;
    if (this.used - freed + key.length + text.length > this.quota) throw new Error("QuotaExceededError");
    this.items.set(key, text);
  }
}

/** Starts again with empty storage and no listeners, and returns the local storage. */
export function newBrowser() {
  const events = new EventTarget();
  const globals = {
    localStorage: new Storage(),
    sessionStorage: new Storage(),
    addEventListener: events.addEventListener.bind(events),
    dispatchEvent: events.dispatchEvent.bind(events),
  };
  for (const [name, value] of Object.entries(globals))
    Object.defineProperty(globalThis, name, { value, configurable: true });
  return globals.localStorage;
}

/** The session's storage is a tab's own. */
export function newTab() {
  Object.defineProperty(globalThis, "sessionStorage", { value: new Storage(), configurable: true });
}

// A page of the site's own games.
globalThis.document = { body: { dataset: { pack: "" } }, addEventListener() {} };
globalThis.location = { search: "" };

// Node 18 has no global `crypto`.
globalThis.crypto ??= (await import("node:crypto")).webcrypto;
