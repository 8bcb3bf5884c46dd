// @ts-nocheck
// biome-ignore-all lint: not typed or linted until the three stores are one.
// "My box": the visitor's sets, kept in this browser only. docs/calculator.md has the stored format.
import * as Fight from "./fight.js";

/** @typedef {{ id: string, text: string, team: string, format: string, hp?: number, dead?: boolean }} BoxSet */

const KEY = "calcsite.box";
const EMPTY = { version: 2, sets: [], removed: [], party: null, game: "", badges: [] };
const MOST_REMOVALS = 50;
const PARTY_SIZE = 6;

const newId = () => crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), "");

// Version 1 had no identities, and left out a friendship of 255 even beside Frustration.
function upgraded(box) {
  const sets = (box.sets ?? []).map((set, place) => {
    const reliesOnDefault = /^- Frustration$/m.test(set.text) && !/^Happiness:/m.test(set.text);
    const text = reliesOnDefault ? set.text.replace(/^- /m, "Happiness: 255\n- ") : set.text;
    return { team: "", format: "", ...set, id: `old${place}`, text };
  });
  return { ...box, sets, version: 2 };
}

/** @returns {{ sets: BoxSet[], game: string, badges: string[] }} */
export function read() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY)) ?? {};
    return { ...structuredClone(EMPTY), ...(stored.version === 1 ? upgraded(stored) : stored) };
  } catch {
    return structuredClone(EMPTY);
  }
}

/**
 * Reads, changes and writes in one go, so that another tab's sets are not lost. Throws when full.
 * @param {(box: ReturnType<typeof read>) => unknown} change
 */
export function update(change) {
  const box = read();
  const result = change(box);
  localStorage.setItem(KEY, JSON.stringify(box));
  document.dispatchEvent(new Event("box:changed"));
  return result;
}

const identified = (set) => ({ team: "", format: "", ...set, id: newId() });

/** Returns the sets as they were stored, with their identities. */
export function add(sets) {
  const added = sets.map(identified);
  update((box) => (box.sets = box.sets.concat(added)));
  return added;
}

/** For use inside `update`. What is taken out stays in `removed`, the latest first. */
function takeOut(box, ids) {
  const unwanted = new Set(ids);
  const places = box.sets.map((set, place) => ({ set, place })).filter(({ set }) => unwanted.has(set.id));
  box.sets = box.sets.filter((set) => !unwanted.has(set.id));
  setAside(box, { places });
  return places.length;
}

/** For use inside `update`. Takes [set, changes] pairs. Each keeps its identity, and its old text can be had back. */
export function rewrite(box, pairs) {
  const older = pairs.filter(([set, changes]) => changes.text !== set.text);
  const places = older.map(([set]) => ({ set: { ...set, id: newId(), key: undefined }, place: box.sets.indexOf(set) }));
  setAside(box, { places, replaced: true });
  for (const [set, changes] of pairs) Object.assign(set, changes);
}

function setAside(box, removal) {
  if (removal.places.length)
    box.removed = [{ id: newId(), at: Date.now(), ...removal }, ...box.removed].slice(0, MOST_REMOVALS);
}

export const remove = (ids) => update((box) => takeOut(box, ids));

export function restore(removalId) {
  return update((box) => {
    const places = box.removed.find(({ id }) => id === removalId)?.places ?? [];
    for (const { set, place } of places) box.sets.splice(place, 0, set);
    box.removed = box.removed.filter(({ id }) => id !== removalId);
    return places.length;
  });
}

/** Takes the Pokémon of a save file. Each has a `key` that stays the same from save to save. */
export function sync(sets, { party: team } = {}) {
  const counts = update((box) => {
    const known = new Map(box.sets.filter((set) => set.key).map((set) => [set.key, set]));
    const isNew = (set) => !known.has(set.key);
    const differs = (set) =>
      Object.entries(set).some(([name, value]) => JSON.stringify(known.get(set.key)[name]) !== JSON.stringify(value));
    const [added, updated] = [sets.filter(isNew).length, sets.filter((set) => !isNew(set) && differs(set)).length];
    const keys = new Set(sets.map((set) => set.key));
    const removed = takeOut(
      box,
      [...known.values()].filter((set) => !keys.has(set.key)).map((set) => set.id),
    );
    const current = sets.map((set) =>
      isNew(set) ? identified(set) : { ...known.get(set.key), hp: undefined, status: undefined, ...set },
    );
    box.sets = [...current, ...box.sets.filter((set) => !set.key)];
    return { added, updated, removed };
  });
  if (team !== undefined) chooseParty(team);
  return counts;
}

export function party() {
  const box = read();
  return box.sets.filter((set) => set.team === box.party).slice(0, PARTY_SIZE);
}

/** That team becomes my side of the last fight, and of every fight that is open. */
export function chooseParty(team) {
  update((box) => Object.assign(box, { party: team, partyAt: Date.now() }));
  if (party().length) Fight.setParty(asPaste(party(), { forFight: true, asTeam: true }), read().badges);
}

/**
 * The set's first line, without its item.
 * @type {(set: BoxSet) => string}
 */
export const nameOf = ({ text }) =>
  text
    .split("\n")[0]
    .replace(/ @ (?!.*\) @ ).*$/, "")
    .replace(/ \([MF]\)$/, "");
export const levelOf = ({ text }) => Number(text.match(/^Level: (\d+)$/m)?.[1] ?? 100);
export const title = (set) => `${nameOf(set)} · ${levelOf(set)}`;

/** With `forFight`, each set also says how it stands and which set of the box it is. */
export function asPaste(sets, { forFight = false, asTeam = false } = {}) {
  let last = "";
  return sets
    .map(({ id, text, team, format, hp, status }) => {
      const heading = (format ? `[${format}] ${team}` : team) || (asTeam ? "Party" : "");
      const header = heading === last ? "" : `=== ${heading} ===\n\n`;
      last = heading;
      const state = [
        Number.isInteger(hp) && `Current HP: ${hp}`,
        status && `Status: ${status}`,
        `Loaded from: box-${id}`,
      ];
      return `${header}${text.trimEnd()}\n${
        forFight
          ? state
              .filter(Boolean)
              .map((line) => `${line}\n`)
              .join("")
          : ""
      }`;
    })
    .join("\n");
}

addEventListener("storage", ({ key }) => key === KEY && document.dispatchEvent(new Event("box:changed")));
