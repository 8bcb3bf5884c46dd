// Reads what earlier releases stored: a box of version 1 or 2, and runs of version 1.
import { local } from "./storage.js";

/** @import { Pokemon, Store } from "./roster-store.js" */

/**
 * A set with a `key` was a copy of a run's Pokémon, and `runText` was the run's text when it was copied.
 * @typedef {Pokemon & { runText?: string }} OldSet
 */

const BOX_KEY = "calcsite.box";
const RUNS_KEY = "calcsite.runs";
export const OLD_KEYS = [BOX_KEY, RUNS_KEY];

/**
 * It adds, since a tab that is still open on an earlier release can write the old stores again.
 * @param {Store} store
 */
export function addOldStores(store) {
  const [box, { runs = {}, deleted = {}, current = null }] = [local.read(BOX_KEY) ?? {}, local.read(RUNS_KEY) ?? {}];
  /** @type {OldSet[]} */
  const sets = box.version === 1 ? (box.sets ?? []).map(fromVersion1) : (box.sets ?? []);
  const known = new Set(store.sets.map(({ id }) => id));
  for (const set of sets) {
    const original = set.key && runs[box.run]?.pokemon.find((/** @type {Pokemon} */ each) => each.key === set.key);
    if (original) mergeCopy(original, set);
    else if (!known.has(set.id)) store.sets.push(ownSet(set));
  }

  // A run whose Pokémon were not in the box goes last, so that My run opens it and brings them in.
  const { [current]: opened, ...others } = runs;
  const isInTheBox = opened && box.run === current;
  store.runs = { ...(opened && !isInTheBox ? { ...others, [current]: opened } : runs), ...store.runs };
  store.deleted = { ...deleted, ...store.deleted };
  if (isInTheBox) store.current ??= current;

  for (const removal of box.removed ?? []) {
    for (const each of removal.places) each.set = ownSet(each.set);
    if (!store.removed.some(({ id }) => id === removal.id)) store.removed.push(removal);
  }
  if (store.revision) return;
  store.game = box.game ?? "";
  store.badges = box.badges ?? [];
  store.party = sets.flatMap(({ id, team }) => (team === box.party ? [id] : [])).slice(0, 6);
  store.revision = store.partyRevision = box.partyAt ?? 1;
}

/**
 * Version 1 had no ids, and left out a friendship of 255 even beside Frustration.
 * @param {Pokemon} set
 * @param {number} place
 */
function fromVersion1(set, place) {
  const reliesOnDefault = /^- Frustration$/m.test(set.text) && !/^Happiness:/m.test(set.text);
  const text = reliesOnDefault ? set.text.replace(/^- /m, "Happiness: 255\n- ") : set.text;
  return { ...set, id: `old${place}`, text };
}

/**
 * The run's Pokémon takes its copy's id and team, and any edit that was made only to the copy.
 * @param {Pokemon} original
 * @param {OldSet} copy
 */
function mergeCopy(original, { id, team, text, runText }) {
  Object.assign(original, { id, team }, text === runText ? {} : { text });
}

/**
 * Empty fields are left out, so that the roster fits where the old stores did.
 * @param {OldSet} set
 * @returns {Pokemon}
 */
const ownSet = ({ id, text, team, format, hp, status }) => ({
  id,
  text,
  team: team || undefined,
  format: format || undefined,
  hp: hp ?? undefined,
  status: status ?? undefined,
});
