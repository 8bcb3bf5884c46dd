// Hands a fight that was recorded to its end from the planner to My run, which applies it.
import { isOfThisGame } from "./pack.js";
import { idsOf } from "./roster-runs.js";
import { read } from "./roster-store.js";
import { session } from "./storage.js";

const KEY = "calcsite.fought";

export function hasARun() {
  const { runs, current } = read();
  const run = runs[current ?? ""];
  return Boolean(run?.pokemon.length) && !run.is_example && isOfThisGame(run.pack);
}

/** @param {string} action As the server wrote it: see battlecalc/playthrough/actions/fought.py. */
export const leaveFought = (action) => session.writeText(KEY, action);

/** @returns {Record<string, unknown> | null} It is given once, with each Pokémon's key in the run. */
export function takeFought() {
  const action = session.read(KEY);
  session.remove(KEY);
  const keys = new Map(Object.entries(idsOf(read().current ?? "")).map(([key, id]) => [id, key]));
  for (const each of action?.party ?? []) each.key = keys.get(each.roster_id) ?? "";
  return action;
}
