// The only way to the browser's storage, which may be full or turned off. Nothing here throws.
// biome-ignore-all lint/style/noRestrictedGlobals: the rule sends every other module here.

class Area {
  /** @param {() => Storage} open Where storage is turned off, even naming it throws. */
  constructor(open) {
    this.open = open;
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   * @param {T} otherwise
   */
  #attempt(use, otherwise) {
    try {
      return use(this.open());
    } catch {
      return otherwise;
    }
  }

  /** @param {string} key */
  readText(key) {
    return this.#attempt((storage) => storage.getItem(key), null);
  }

  /**
   * @param {string} key
   * @returns {any} The stored JSON, or null.
   */
  read(key) {
    return this.#attempt((storage) => JSON.parse(storage.getItem(key) ?? "null"), null);
  }

  /**
   * Returns whether it was stored.
   * @param {string} key
   * @param {string} text
   */
  writeText(key, text) {
    return this.#attempt((storage) => {
      storage.setItem(key, text);
      return true;
    }, false);
  }

  /**
   * Stores it as JSON, and returns whether it was stored.
   * @param {string} key
   * @param {unknown} value
   */
  write(key, value) {
    return this.writeText(key, JSON.stringify(value));
  }

  /** @param {string} key */
  remove(key) {
    this.#attempt((storage) => storage.removeItem(key), undefined);
  }

  keys() {
    return this.#attempt(Object.keys, []);
  }
}

/** Shared by all tabs, and kept. */
export const local = new Area(() => localStorage);

/** This tab's own. */
export const session = new Area(() => sessionStorage);

/**
 * @param {string} key A key of `local`.
 * @param {() => void} listener
 */
export function onChangeInAnotherTab(key, listener) {
  addEventListener("storage", (event) => event.key === key && listener());
}

const ASKED_KEY = "calcsite.asked-to-persist";

/** Once for each tab, since some browsers put the question to the visitor. */
export function askForLastingStorage() {
  if (session.readText(ASKED_KEY)) return;
  session.writeText(ASKED_KEY, "1");
  navigator.storage?.persist?.().catch(() => {});
}

/** Whether the browser has promised not to clear the storage by itself. */
export const isStorageLasting = async () => Boolean(await navigator.storage?.persisted?.().catch(() => false));

/**
 * A file's handle can be kept only in IndexedDB. Without that, this gives null.
 * @param {(store: IDBObjectStore) => IDBRequest} use
 * @returns {Promise<any>}
 */
export function withFileHandles(use) {
  return new Promise((resolve) => {
    const opening = indexedDB.open("calcsite", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("handles");
    opening.onerror = () => resolve(null);
    opening.onsuccess = () => {
      const request = use(opening.result.transaction("handles", "readwrite").objectStore("handles"));
      request.onsuccess = request.onerror = () => {
        resolve(request.result);
        opening.result.close();
      };
    };
  }).catch(() => null);
}
