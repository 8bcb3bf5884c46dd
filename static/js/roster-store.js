// The one store of my Pokémon, my runs and my party, kept in this browser only. Each Pokémon has one
// entry, in the box's list or in a run's. docs/run.md describes the format.
import { addOldStores, OLD_KEYS } from "./roster-upgrade.js";
import { local, onChangeInAnotherTab } from "./storage.js";

/**
 * What the server read in a set's text. `level` is null if it could not read it.
 * @typedef {{ name: string, level: number | null, species: string }} Label
 */

/**
 * @typedef {object} Pokemon
 * @property {string} id
 * @property {string} text Its set, as a paste.
 * @property {string} [team] A run's Pokémon has none while it cannot fight.
 * @property {string} [format]
 * @property {number | null} [hp]
 * @property {string | null} [status]
 * @property {string} [key] Its name within a run, which a save file gives it.
 * @property {string} [hack] Set if its run's save looks like a hack's: `Hack` in battlecalc/fight/circumstances.py.
 * @property {Label} [label]
 * @property {number} [revision] When it last changed.
 */

/**
 * The scripts use only these fields of a run, and keep the others for the server.
 * @typedef {{ name?: string, version: string, trainer_id: number | null, is_example?: boolean,
 *   pack?: string, pack_name?: string, beaten?: string[], pokemon: Pokemon[] }} Run
 */

/**
 * @typedef {object} Removal
 * @property {string} id
 * @property {number} at
 * @property {boolean} [replaced] Whether these are older versions of sets that are still there.
 * @property {{ set: Pokemon, place: number, run?: string }[]} places
 */

/**
 * @typedef {object} Store
 * @property {number} version
 * @property {number} revision
 * @property {Pokemon[]} sets Those that belong to no run.
 * @property {Record<string, Run>} runs
 * @property {Record<string, Run>} deleted
 * @property {Record<string, number>} [downloaded] When each run was last downloaded, by its id.
 * @property {string | null} current The id of the run that is open.
 * @property {string | null} [setAside] The id of the one that was open before the example.
 * @property {string[]} party
 * @property {number} partyRevision When the party was chosen.
 * @property {string[]} badges
 * @property {number} badgesRevision
 * @property {string} game
 * @property {object | null} [boss] My run's next: `NextBoss` in battlecalc/formats/roster.py.
 * @property {Removal[]} removed The latest first.
 * @property {[id: string, revision: number][]} departures When each Pokémon left the box, the latest first.
 */

const KEY = "calcsite.roster";
const MOST_DEPARTURES = 1000;
export const PARTY_SIZE = 6;

export class StorageFull extends Error {}

export const newId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @returns {Store} */
export function read() {
  const store = {
    version: 1,
    revision: 0,
    sets: [],
    runs: {},
    deleted: {},
    current: null,
    party: [],
    partyRevision: 0,
    badges: [],
    badgesRevision: 0,
    game: "",
    removed: [],
    departures: [],
    ...local.read(KEY),
  };
  addOldStores(store);
  return store;
}

/**
 * The run whose Pokémon are in the box: the open one, but never the example.
 * @param {Store} store
 */
export const ownRunId = ({ runs, current, setAside = null }) => (runs[current ?? ""]?.is_example ? setAside : current);

/**
 * Those that can fight: my run's, and then those of no run.
 * @param {Store} store
 */
export function boxOf(store) {
  const ofTheRun = store.runs[ownRunId(store) ?? ""]?.pokemon ?? [];
  return [...ofTheRun.filter(({ team }) => team !== undefined), ...store.sets];
}

/**
 * What a fight or a paste needs: `RosterEntry` in battlecalc/formats/roster.py.
 * @param {Pokemon} pokemon
 */
export const entryOf = ({ id, text, team = "", format = "", hp = null, status = null, hack }) => ({
  id,
  text,
  team,
  format,
  hp,
  status,
  ...(hack ? { hack } : {}),
});

/**
 * Reads, changes and writes in one go, so that another tab's changes are not lost.
 * Throws `StorageFull`, and then nothing has changed.
 * @template T
 * @param {(store: Store) => T} change It finds the new revision in the store.
 */
export function update(change) {
  const store = read();
  const before = new Map(boxOf(store).map((pokemon) => [pokemon.id, entryOf(pokemon)]));
  const badges = [...store.badges];
  // It follows the clock, so that it also grows across a clearing of the browser's storage.
  const revision = Math.max(store.revision + 1, Date.now());
  store.revision = revision;
  const result = change(store);

  for (const pokemon of boxOf(store)) {
    if (!isSame(before.get(pokemon.id), entryOf(pokemon))) pokemon.revision = revision;
    before.delete(pokemon.id);
  }
  /** @type {Store["departures"]} */
  const departed = [...before.keys()].map((id) => [id, revision]);
  store.departures = [...departed, ...store.departures.slice(0, MOST_DEPARTURES)];
  if (!isSame(badges, store.badges)) store.badgesRevision = revision;
  if (!write(store)) throw new StorageFull();
  return result;
}

/**
 * Stores it as it is, with no new revision. Returns whether the browser took it.
 * @param {Store} store
 */
export function write(store) {
  if (!local.write(KEY, store) && !writeOverOldStores(store)) return false;
  for (const key of OLD_KEYS) local.remove(key);
  dispatchEvent(new Event("roster:changed"));
  return true;
}

/**
 * For a storage that has no room for both. If it fails, the old stores are put back.
 * @param {Store} store
 */
function writeOverOldStores(store) {
  const old = OLD_KEYS.map((key) => ({ key, text: local.readText(key) }));
  for (const { key } of old) local.remove(key);
  if (local.write(KEY, store)) return true;
  for (const { key, text } of old) if (text !== null) local.writeText(key, text);
  return false;
}

/** @param {(change: { isFromAnotherTab: boolean }) => void} listener */
export function onChange(listener) {
  addEventListener("roster:changed", () => listener({ isFromAnotherTab: false }));
  onChangeInAnotherTab(KEY, () => listener({ isFromAnotherTab: true }));
}
