// @ts-nocheck
// biome-ignore-all lint: not typed or linted until the three stores are one.
// My runs, kept in this browser only. The server works out each change (see battlecalc/pages/run),
// and this stores the result and hands its Pokémon to the box. docs/run.md has the stored format.
import * as Box from "./box.js";
import { byId } from "./dom.js";
import * as MyGame from "./my-game.js";

const KEY = "calcsite.runs";
const MAX_SAVE_BYTES = 2 ** 20;
const { step: stepUrl, read: readUrl } = byId("run-routes").dataset;
const words = JSON.parse(byId("run-routes").dataset.words);
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Its message is for the visitor. With `isPassing`, the same thing may work in a moment. */
const problem = (message, isPassing = false) => Object.assign(new Error(message), { isPassing });

export function read() {
  const empty = { version: 1, current: null, runs: {}, deleted: {} };
  try {
    return { ...empty, ...JSON.parse(localStorage.getItem(KEY)) };
  } catch {
    return empty;
  }
}

/** Reads, changes and writes in one go, so that another tab's changes are not lost. */
export function update(change) {
  const store = read();
  change(store);
  try {
    localStorage.setItem(KEY, JSON.stringify(store));
  } catch {
    throw problem(words.full);
  }
}

async function post(url, body) {
  const reply = await fetch(url, { method: "POST", body }).catch(() => null);
  const content = await reply?.json().catch(() => null);
  if (!content) throw problem(words.offline, true);
  if (!reply.ok) throw problem(Object.values(content.errors).flat().join(" "));
  return content;
}

/** A set that was edited in the box or the calculator is the run's too. */
function withEdits(id, run) {
  const box = Box.read();
  if (!run?.pokemon || box.run !== id) return run;
  const edited = new Map(
    box.sets.filter((set) => set.key && set.text !== set.runText).map((set) => [set.key, set.text]),
  );
  return { ...run, pokemon: run.pokemon.map((each) => ({ ...each, text: edited.get(each.key) ?? each.text })) };
}

export const get = (id) => withEdits(id, read().runs[id]);

function fillBox(id, { sets, party, game, badges }) {
  const before = Box.read();
  // Short of a change in the run, the box and the fight stay as the visitor left them.
  const digest = JSON.stringify([id, sets, game, badges])
    .split("")
    .reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);
  if (before.runDigest === digest) return;
  const leaving = before.run !== id && get(before.run);
  if (leaving) update((store) => (store.runs[before.run] = leaving));
  const keys = new Set(sets.map((set) => set.key));
  try {
    // The run still has those that leave the box, so they need no place among its removed sets.
    Box.update((box) =>
      Object.assign(box, { run: id, game, badges, sets: box.sets.filter((set) => !set.key || keys.has(set.key)) }),
    );
    const hasParty = sets.some((set) => set.team === party);
    Box.sync(
      sets.map((set) => ({ ...set, runText: set.text })),
      hasParty ? { party } : {},
    );
    Box.update((box) => (box.runDigest = digest));
  } catch {
    throw problem(words.boxFull);
  }
}

async function stepNow(id, action, drawing, base) {
  // If another tab changes the run while the server works, the action is done again on that.
  for (;;) {
    const before = get(id);
    const reply = await post(
      stepUrl,
      JSON.stringify({ run: base ?? before ?? { version: MyGame.read().version }, action, ...drawing }),
    );
    if (!same(before, get(id))) continue;
    if (before || action || base) {
      if (!same(reply.run, read().runs[id])) update((store) => (store.runs[id] = reply.run));
      if (!before) choose(id);
      if (read().current === id) {
        MyGame.set(reply.playthrough, { unlessChosen: !action && Box.read().run === id });
        fillBox(id, reply.box);
      }
    }
    return { ...reply, id, before };
  }
}

let queue = Promise.resolve();

/** Does an action to a run, or with none only looks. `base` takes the stored run's place. */
export function step({ id, action, drawing, base } = {}) {
  const result = queue.then(() => stepNow(id ?? read().current ?? newId(), action, drawing, base));
  queue = result.catch(() => {});
  return result;
}

export const choose = (id) => update((store) => (store.current = id));

/** A save goes to the run that has followed it before, or else to one that has nothing yet. */
export async function takeSave(file) {
  const reading = await post(readUrl, await file.slice(0, MAX_SAVE_BYTES + 1).arrayBuffer());
  const { runs, current } = read();
  const isOfItsGame = (id) => reading.versions.includes(runs[id].version);
  const isIts = (id) => runs[id]?.trainer_id === reading.trainer_id && isOfItsGame(id);
  const isFree =
    runs[current] && runs[current].trainer_id === null && (isOfItsGame(current) || !runs[current].pokemon.length);
  const id = [current, ...Object.keys(runs)].find(isIts) ?? (isFree ? current : newId());
  if (runs[id] && id !== current) choose(id);
  return { ...(await step({ id, action: { do: "takesave", reading } })), hasWarnings: reading.warnings.length > 0 };
}

export function remove(id) {
  const run = get(id);
  update((store) => {
    store.deleted[id] = run;
    delete store.runs[id];
    store.current = Object.keys(store.runs).at(-1) ?? null;
  });
  if (Box.read().run === id)
    Box.update((box) => Object.assign(box, { run: null, runDigest: null, sets: box.sets.filter((set) => !set.key) }));
}

export const restore = (id) =>
  update((store) => {
    if (!store.deleted[id]) return;
    [store.runs[id], store.current] = [store.deleted[id], id];
    delete store.deleted[id];
  });

addEventListener("storage", ({ key }) => key === KEY && document.dispatchEvent(new Event("runs:changed")));
