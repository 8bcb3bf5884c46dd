// Asks the server for the name, level and species of each stored set that has no label yet.
import { boxOf, onChange, ownRunId, read, write } from "./roster-store.js";
import { post } from "./server.js";

/** @import { Label, Store } from "./roster-store.js" */

const AT_ONCE = 500; // `LABELS_AT_ONCE` in battlecalc/pages/box/views.py

/**
 * @param {string[]} texts
 * @param {string} [pack] By default, the page's.
 */
export async function labelsOf(texts, pack) {
  /** @type {Map<string, Label>} */
  const labels = new Map();
  const distinct = [...new Set(texts)];
  while (distinct.length) {
    const batch = distinct.splice(0, AT_ONCE);
    const reply = await post("/box/labels/", JSON.stringify(batch), pack);
    for (const [place, text] of batch.entries()) labels.set(text, reply[place]);
  }
  return labels;
}

/** @param {Store} store */
function unlabelled(store) {
  const removed = store.removed.flatMap(({ places }) => places.map(({ set }) => set));
  return [...boxOf(store), ...removed].filter(({ label }) => !label);
}

/** If the server is away or the storage is full, the next page tries again. */
export async function labelStoredSets() {
  const before = read();
  const texts = unlabelled(before).map(({ text }) => text);
  const labels = await labelsOf(texts, before.runs[ownRunId(before) ?? ""]?.pack).catch(() => null);
  if (!labels?.size) return;
  const store = read();
  for (const set of unlabelled(store)) set.label = labels.get(set.text);
  write(store);
}

onChange(({ isFromAnotherTab }) => isFromAnotherTab || labelStoredSets());
labelStoredSets();
