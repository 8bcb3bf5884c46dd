// What a side's one picker offers, and in what order: my box, my format's sets, species and trainers.
// A picker of trainers alone offers them in the same order.
// picker.js draws the list, and battlecalc/pages/calc/choices.py serves it.

import { byId, closest, dataOf, find, maybeById } from "./dom.js";
import * as Picker from "./picker.js";
import { prefer, preferences } from "./preferences.js";
import * as Roster from "./roster.js";
import { loadSet } from "./sides.js";
import { isKnown } from "./spoilers.js";

const FORMATS = ["OU", "Ubers", "UU", "NU", "PU", "Doubles"];
const BARE = "species"; // The format of someone who picks a species over its sets.

/**
 * @typedef {Picker.Option & { kind: string, species?: string, group?: string, isBoss?: boolean, set?: any }} Choice
 * @typedef {[text: string, hint: string, english: string, species: string, group: string, isBoss: boolean, slug: string]} Row
 * @typedef {{ species: Row[], sets: Row[], trainers: Row[], pictures: Record<string, [string, string]> }} Reply
 */

/** @param {HTMLInputElement} input */
const sideOf = (input) => closest(input, "[data-side]")?.dataset.side ?? "a";

/** @param {Reply} reply */
function prepare(reply) {
  const names = new Map(reply.species.map(([text, , english, slug]) => [slug, { text, english }]));
  /** @type {(kind: string) => (row: Row) => Choice} */
  const offer =
    (kind) =>
    ([text, hint, english, species, group, isBoss, slug]) => ({
      ...Picker.option(text, hint, english, kind === "set" ? Object.values(names.get(species) ?? {}) : []),
      kind,
      species,
      group,
      isBoss,
      slug,
      spoils: kind === "trainer" ? `trainer:${slug}` : `species:${species}`,
      picture: reply.pictures[species] && [...reply.pictures[species], names.get(species)?.text ?? ""],
    });
  const species = reply.species.map(offer("species"));
  return { species, sets: reply.sets.map(offer("set")), trainers: reply.trainers.map(offer("trainer")) };
}

/**
 * @param {Choice[]} species
 * @param {string} word
 * @returns {Choice[]}
 */
function fromTheBox(species, word) {
  const bySlug = new Map(species.map((each) => [each.species, each]));
  return Roster.fighters().map((set) => {
    const own = bySlug.get(set.species);
    const hint = [word, set.team].filter(Boolean).join(" · ");
    const names = own ? [own.text, own.english, set.name] : [];
    return {
      ...Picker.option(set.title, hint, "", names),
      kind: "box",
      set,
      species: own?.species,
      picture: own?.picture,
    };
  });
}

/**
 * The lower, the earlier among options that match equally well.
 * @param {HTMLInputElement} input
 * @returns {(choice: Choice) => number}
 */
function order(input) {
  const { format, game: lastGame } = preferences();
  const game = Roster.game() || lastGame || "emerald";
  const side = sideOf(input);
  // A competitive set would undo a level that was set for a run.
  const level = byId(`${side}-level`, HTMLInputElement).value || "100";
  const setsFirst = level === "100" || (format === "Frontier" && level === "50");
  return ({ kind, group = "", isBoss }) => {
    if (kind === "box") return side === "a" ? 0 : 3;
    if (kind === "species") return 2;
    if (kind === "trainer") return (isBoss ? 20 : 40) + (group === game ? 0 : 1);
    if (group === format) return setsFirst ? 1 : 4;
    return FORMATS.includes(group) ? 5 + FORMATS.indexOf(group) : 30;
  };
}

/**
 * @param {Choice} option
 * @param {HTMLInputElement} input
 * @param {Choice[]} shown
 */
function chosen(option, input, shown) {
  const side = sideOf(input);
  if (option.kind === "set") prefer({ format: option.group });
  if (option.kind === "trainer") prefer({ game: option.group });
  const passedOver = shown.slice(0, shown.indexOf(option));
  if (option.kind === "species" && passedOver.some((each) => each.kind === "set" && each.species === option.species))
    prefer({ format: BARE });
  // The keys work again at once, as the focus is no longer in a text input.
  queueMicrotask(() => (maybeById(`${side}-caption`) ?? byId(`${side}-party`)).focus({ preventScroll: true }));
  if (option.kind !== "box") return false;
  loadSet(side, option.set);
  return true;
}

Picker.addSource(async (input) => {
  const holder = input.name.endsWith("-species") && closest(input, "[data-box-word]");
  if (!holder && !/-trainer2?$/.test(input.name)) return null;
  const url = find(document, "meta[name=choices]", HTMLMetaElement).content;
  const { species = [], sets = [], trainers = [] } = (await Picker.load(url, prepare)) ?? {};
  if (!holder) return { options: trainers, order: order(input), chosen };
  const out = species.find((each) => each.text === input.dataset.before);
  const now = isKnown(out?.spoils ?? "") ? out?.species : undefined;
  return {
    options: [...fromTheBox(species, dataOf(holder).boxWord), ...species, ...sets, ...trainers],
    order: order(input),
    // With nothing typed, the list opens on my box and on the other sets of this species.
    atFirst: ({ kind, species: slug }) => kind === "box" || (kind === "set" && slug === now),
    chosen,
    waitsForAChoice: true,
  };
});
