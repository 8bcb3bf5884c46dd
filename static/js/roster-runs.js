// My runs, as they are stored. runs.js asks the server for each change to one.
import { entryOf, isSame, newId, ownRunId, PARTY_SIZE, read, update } from "./roster-store.js";

/** @import { Run } from "./roster-store.js" */

/**
 * What the server says that a run puts in the box. `party` is the name of a team.
 * @typedef {{ sets: { key: string, team: string }[], party: string, game: string, badges: string[],
 *   hack?: string | null, boss?: object | null, ids?: Record<string, string> }} RunsBox
 */

/**
 * A run as the server and a downloaded file have it, without the roster's own fields.
 * @param {string | null} id
 */
export function exportRun(id) {
  const run = read().runs[id ?? ""];
  return run && { ...run, pokemon: run.pokemon.map(({ id, team, label, revision, hack, ...fields }) => fields) };
}

/** @param {string} id A run's. Gives the ids of its Pokémon, by their keys. */
export const idsOf = (id) => Object.fromEntries((read().runs[id]?.pokemon ?? []).map((each) => [each.key, each.id]));

/**
 * Stores a run from the server. Each of its Pokémon keeps its id, by its `key`.
 * @param {string} id
 * @param {{ run: Run, box: RunsBox }} reply
 * @param {{ opens?: boolean, isFromSave?: boolean }} options `opens` makes it the current run.
 */
export function storeRun(id, { run, box }, { opens = false, isFromSave = false } = {}) {
  update((store) => {
    const before = store.runs[id]?.pokemon ?? [];
    const known = new Map(before.map((each) => [each.key, each]));
    const teams = new Map(box.sets.map(({ key, team }) => [key, team]));
    const taken = new Set();
    const pokemon = run.pokemon.map((each) => {
      const old = known.get(each.key);
      known.delete(each.key);
      const label = old?.text === each.text ? old.label : undefined;
      const given = taken.has(each.key) ? undefined : box.ids?.[each.key ?? ""];
      taken.add(each.key);
      return {
        ...each,
        id: old?.id ?? given ?? newId(),
        team: teams.get(each.key ?? ""),
        hack: box.hack ?? undefined,
        label,
        revision: old?.revision,
      };
    });
    if (run.is_example) store.setAside = ownRunId(store);
    store.runs[id] = { ...run, pokemon };
    if (opens) store.current = id;
    // The example leaves my party, my game and my badges alone.
    if (store.current !== id || run.is_example) return;

    Object.assign(store, { game: box.game, badges: box.badges, boss: box.boss });
    const [oldParty, party] = [before, pokemon].map((list) =>
      list
        .filter(({ team }) => team === box.party)
        .slice(0, PARTY_SIZE)
        .map(entryOf),
    );
    if (party.length && (opens || isFromSave || !isSame(oldParty, party))) {
      Object.assign(store, { party: party.map((each) => each.id), partyRevision: store.revision });
    }
  });
}

/** @param {string} id */
export function deleteRun(id) {
  update((store) => {
    if (store.current === id) store.current = store.runs[id]?.is_example ? ownRunId(store) : null;
    if (store.runs[id]) store.deleted[id in store.deleted ? newId() : id] = store.runs[id];
    delete store.runs[id];
  });
}

/**
 * Returns the id that the run has now.
 * @param {string} id
 */
export function restoreRun(id) {
  return update((store) => {
    if (!store.deleted[id]) return id;
    const freeId = id in store.runs ? newId() : id;
    store.runs[freeId] = store.deleted[id];
    delete store.deleted[id];
    return freeId;
  });
}

/** @param {string} id */
export const noteDownload = (id) =>
  update((store) => Object.assign(store, { downloaded: { ...store.downloaded, [id]: Date.now() } }));

/** @param {string} id That of a run in which nothing has happened. */
export const discardRun = (id) => update((store) => delete store.runs[id]);

export const forgetDeletedRuns = () => update((store) => Object.assign(store, { deleted: {} }));

/**
 * A save goes to the run that has followed it before, or else to the current one if that has no save yet.
 * @param {{ trainer_id: number, versions: string[] }} save
 * @param {string} pack The one that it was read under.
 */
export function runForSave({ trainer_id, versions }, pack = "") {
  const store = read();
  const [runs, current] = [store.runs, ownRunId(store)];
  /** @param {Run} run */
  const isOfItsGame = (run) => versions.includes(run.version);
  const ids = [...(current ? [current] : []), ...Object.keys(runs)];
  const follower = ids.find((id) => runs[id].trainer_id === trainer_id && isOfItsGame(runs[id]));
  const open = runs[current ?? ""];
  const isOfItsPack = (open?.pack ?? "") === pack;
  const isFree = open?.trainer_id === null && isOfItsPack && (isOfItsGame(open) || !open.pokemon.length);
  return follower ?? (isFree && current ? current : newId());
}
