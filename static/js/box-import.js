// Decides which of a paste's sets are new to the box, and which correct a set that is already there.
import * as Roster from "./roster.js";
import { session } from "./storage.js";

const LAST_IMPORT_KEY = "calcsite.last-import";
const MOST_REMEMBERED = 100;
const MOST_CORRECTED_LINES = 2;

/** @typedef {{ text: string, team?: string }} TeamSet */

/** @type {(one: TeamSet, other: TeamSet) => number} */
function differingLines(one, other) {
  const lines = new Set(other.text.split("\n"));
  return one.text.split("\n").filter((line) => !lines.has(line)).length;
}

/** @param {TeamSet} set */
const exactly = ({ team = "", text }) => `${team}\n${text}`;

/**
 * A set replaces the one of its name in a named team, or a nearly equal one that was added in this tab.
 * @param {Roster.NewSet[]} sets With their labels.
 */
export function importSets(sets) {
  /** @type {Set<string>} */
  const justAdded = new Set(session.read(LAST_IMPORT_KEY));
  const box = Roster.fighters();
  const known = new Map(box.map((set) => [exactly(set), set.id]));
  const pasted = new Set(sets.map(exactly));
  const replaceable = new Map(
    box.filter((set) => !set.isOfRun && !pasted.has(exactly(set))).map((set) => [`${set.team}\n${set.name}`, set]),
  );

  const unchanged = [];
  const fresh = [];
  const replacements = new Map();
  for (const set of sets) {
    const name = `${set.team ?? ""}\n${set.label?.name}`;
    const old = replaceable.get(name);
    if (known.has(exactly(set))) {
      unchanged.push(known.get(exactly(set)));
    } else if (old && (set.team || (justAdded.has(old.id) && differingLines(old, set) <= MOST_CORRECTED_LINES))) {
      replaceable.delete(name);
      replacements.set(old.id, set);
    } else {
      fresh.push(set);
    }
  }
  const added = Roster.addAndRewrite(fresh, replacements);
  const touched = [...unchanged, ...replacements.keys(), ...added, ...justAdded];
  session.write(LAST_IMPORT_KEY, touched.slice(0, MOST_REMEMBERED));
  return { added: added.length, replaced: replacements.size, known: unchanged.length };
}
