// My Pokémon, as the box and a fight see them. Whatever changes them throws `StorageFull` if the browser refuses.
import { boxOf, entryOf, newId, ownRunId, PARTY_SIZE, read, update } from "./roster-store.js";

export { onChange, StorageFull } from "./roster-store.js";

/** @import { Pokemon, Removal, Store } from "./roster-store.js" */
/** @typedef {ReturnType<typeof entryOf>} Entry */
/** @typedef {Entry & { title: string, name: string, level: number | null, species: string, isOfRun: boolean }} Fighter */
/** @typedef {Omit<Pokemon, "id">} NewSet */

const MOST_REMOVALS = 50;

/** It grows with each change. */
export const revision = () => read().revision;

/** Some of `badge_atk`, `badge_def`, `badge_special` and `badge_spe`. */
export const badges = () => read().badges;

/** The slug of my game, or "". */
export const game = () => read().game;

/**
 * Until the server has labelled a set (see set-labels.js), its first line stands for its name.
 * @param {Pokemon} pokemon
 * @returns {Fighter}
 */
export function fighterOf(pokemon) {
  const label = pokemon.label ?? { name: pokemon.text.split("\n")[0], level: null, species: "" };
  const title = label.level ? `${label.name} · ${label.level}` : label.name;
  return { ...entryOf(pokemon), ...label, title, isOfRun: Boolean(pokemon.key) };
}

/** All of mine that can fight. */
export const fighters = () => boxOf(read()).map(fighterOf);

/**
 * The first six of a team.
 * @param {string} name
 */
export const team = (name) =>
  fighters()
    .filter((each) => each.team === name)
    .slice(0, PARTY_SIZE);

/** @param {Store} store */
function partyOf(store) {
  const box = boxOf(store);
  return store.party.flatMap((id) => box.find((each) => each.id === id) ?? []);
}

export const party = () => partyOf(read()).map(fighterOf);

/** The pack of my run, while my party is that run's; else null. */
export function packOfParty() {
  const store = read();
  return partyOf(store).some(({ key }) => key) ? (store.runs[ownRunId(store) ?? ""].pack ?? "") : null;
}

/** The next boss of my run, while my party is that run's. */
export function nextBoss() {
  const store = read();
  return partyOf(store).some(({ key }) => key) ? store.boss : null;
}

/**
 * What a fight that last saw the roster at that revision has missed, for its parameter `a-roster`.
 * @param {number} since
 * @returns {{ as: "party", pokemon: Entry[], badges: string[] }
 *   | { as: "changes", pokemon: Entry[], removed: string[], badges: string[] | null }
 *   | null}
 */
export function changesSince(since) {
  const store = read();
  const chosen = store.partyRevision > since ? partyOf(store) : [];
  if (chosen.length) return { as: "party", pokemon: chosen.map(entryOf), badges: store.badges };

  const box = boxOf(store);
  const pokemon = box.filter(({ revision = 0 }) => revision > since).map(entryOf);
  const removed = new Set(store.departures.filter(([, revision]) => revision > since).map(([id]) => id));
  for (const { id } of box) removed.delete(id);
  const badges = store.badgesRevision > since ? store.badges : null;
  return pokemon.length || removed.size || badges ? { as: "changes", pokemon, removed: [...removed], badges } : null;
}

/** @param {string} name A team's. */
export function chooseParty(name) {
  const party = team(name).map(({ id }) => id);
  update((store) => Object.assign(store, { party, partyRevision: store.revision }));
}

/** @param {{ game: string, badges: string[] }} progress */
export const setGameAndBadges = (progress) => update((store) => Object.assign(store, progress));

/**
 * Adds a set to the box, and returns its id.
 * @param {NewSet} set
 */
export const add = (set) => addAndRewrite([set], new Map())[0];

/**
 * Its old text can be had back from the removals. Returns false if it is no longer in the box.
 * @param {string} id
 * @param {Partial<NewSet>} changes
 */
export function rewrite(id, changes) {
  const isThere = boxOf(read()).some((each) => each.id === id);
  if (isThere) addAndRewrite([], new Map([[id, changes]]));
  return isThere;
}

/**
 * Stores all of it or nothing, and returns the ids of the new sets.
 * @param {NewSet[]} sets
 * @param {Map<string, Partial<NewSet>>} changesById
 */
export function addAndRewrite(sets, changesById) {
  return update((store) => {
    const older = [];
    for (const pokemon of boxOf(store)) {
      const changes = changesById.get(pokemon.id);
      if (changes?.text && changes.text !== pokemon.text) {
        const set = { ...entryOf(pokemon), id: newId(), label: pokemon.label };
        older.push({ set, place: Math.max(store.sets.indexOf(pokemon), 0) });
        delete pokemon.label;
      }
      Object.assign(pokemon, changes);
    }
    noteRemoval(store, { places: older, replaced: true });
    const added = sets.map((set) => ({ ...set, id: newId() }));
    store.sets = [...store.sets, ...added];
    return added.map(({ id }) => id);
  });
}

/**
 * A run's Pokémon leaves its run too. Returns the id of the removal, for `restore`.
 * @param {string[]} ids
 */
export function remove(ids) {
  const unwanted = new Set(ids);
  return update((store) => {
    /** @type {Removal["places"]} */
    const places = [];
    /** @type {(list: Pokemon[], run?: string) => Pokemon[]} */
    const without = (list, run) =>
      list.filter((set, place) => {
        if (unwanted.has(set.id)) places.push({ set, place, run });
        return !unwanted.has(set.id);
      });
    for (const [id, run] of Object.entries(store.runs)) run.pokemon = without(run.pokemon, id);
    store.sets = without(store.sets);
    return noteRemoval(store, { places });
  });
}

/**
 * @param {Store} store
 * @param {Pick<Removal, "places" | "replaced">} removal
 */
function noteRemoval(store, removal) {
  if (!removal.places.length) return null;
  store.removed = [{ id: newId(), at: Date.now(), ...removal }, ...store.removed].slice(0, MOST_REMOVALS);
  return store.removed[0].id;
}

export const removals = () => read().removed;

export const forgetRemovals = () => update((store) => Object.assign(store, { removed: [] }));

/**
 * Puts each back where it was, and returns how many they are.
 * If its run is gone, or a save has brought it in again, it becomes a set of no run.
 * @param {string} removalId
 */
export function restore(removalId) {
  return update((store) => {
    const places = store.removed.find(({ id }) => id === removalId)?.places ?? [];
    for (const { set, place, run = "" } of places) {
      const ofTheRun = store.runs[run]?.pokemon;
      if (ofTheRun && !ofTheRun.some(({ key }) => key === set.key)) ofTheRun.splice(place, 0, set);
      else store.sets.splice(place, 0, { ...entryOf(set), label: set.label });
    }
    store.removed = store.removed.filter(({ id }) => id !== removalId);
    return places.length;
  });
}
