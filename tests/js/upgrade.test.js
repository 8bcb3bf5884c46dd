// The files in stored/ are what earlier releases wrote in Chromium.
// - box-version-1: an import and a Save.
// - box-version-2-and-runs: a deleted run, a run by hand, and a run from a save. Then, in the box, the team
//   Sand was imported and made the party, Blissey and the run's Wurmple were removed, and Mudkip learned Surf.
// - run-file-version-1: that last run's download.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import * as Roster from "../../static/js/roster.js";
import { exportRun, restoreRun, storeRun } from "../../static/js/roster-runs.js";
import { read, write } from "../../static/js/roster-store.js";
import { newBrowser } from "./browser.js";

const stored = (name) => JSON.parse(readFileSync(new URL(`stored/${name}.json`, import.meta.url), "utf8"));
const { "calcsite.box": BOX, "calcsite.runs": RUNS } = stored("box-version-2-and-runs");
const essentials = (sets) =>
  sets.map(({ id, text, team, format, hp, status }) => [id, text, team, format, hp ?? null, status ?? null]);

let storage;
beforeEach(() => {
  storage = newBrowser();
});

function storeOld(box = BOX, runs = RUNS) {
  storage.setItem("calcsite.box", JSON.stringify(box));
  storage.setItem("calcsite.runs", JSON.stringify(runs));
}

function assertWhole() {
  assert.deepEqual(essentials(Roster.fighters()), essentials(BOX.sets));
  assert.deepEqual([Roster.game(), Roster.badges()], [BOX.game, BOX.badges]);
  assert.deepEqual(
    Roster.party().map(({ team }) => team),
    ["Sand", "Sand"],
  );
  const runs = structuredClone(RUNS.runs);
  runs[RUNS.current].pokemon[0].text += "- Surf\n";
  assert.deepEqual(Object.keys(read().runs).map(exportRun), Object.values(runs));
  assert.deepEqual([read().current, read().deleted], [RUNS.current, RUNS.deleted]);
  assert.deepEqual(
    Roster.removals().map(({ id }) => id),
    BOX.removed.map(({ id }) => id),
  );
}

test("a box of version 1 keeps its ids, its badges and the friendship that it relied on", () => {
  storage.setItem("calcsite.box", JSON.stringify(stored("box-version-1")));
  write(read());
  const [snorlax, mew] = Roster.fighters();
  assert.deepEqual([snorlax.id, snorlax.team, snorlax.format, mew.id], ["old0", "Old", "gen3ou", "old1"]);
  assert.match(snorlax.text, /Happiness: 255\n- Frustration/);
  assert.deepEqual([Roster.game(), Roster.badges()], ["emerald", ["badge_atk"]]);
});

test("a box of version 2 and its runs open whole, before and after the first write", () => {
  storeOld();
  assertWhole();
  write(read());
  assert.deepEqual([...storage.items.keys()], ["calcsite.roster"]);
  assertWhole();
});

test("removed sets and a deleted run can still be put back", () => {
  storeOld();
  for (const { id } of BOX.removed) Roster.restore(id);
  const removed = BOX.removed.flatMap(({ places }) => places.map(({ set }) => set));
  assert.deepEqual(essentials(Roster.fighters()).sort(), essentials([...BOX.sets, ...removed]).sort());
  const [[id, run]] = Object.entries(RUNS.deleted);
  assert.deepEqual(exportRun(restoreRun(id)), run);
});

test("with no room for both, the roster takes the old stores' place", () => {
  storeOld();
  storage.quota = storage.used;
  assert.ok(write(read()));
  assertWhole();
});

test("with no room even then, the old stores stay as they were", () => {
  storeOld();
  storage.quota = storage.used;
  const before = new Map(storage.items);
  assert.throws(() => Roster.add({ text: "x".repeat(storage.quota) }), Roster.StorageFull);
  assert.deepEqual(storage.items, before);
  assertWhole();
});

test("a run that is newer than its unedited copy in the box wins", () => {
  const runs = structuredClone(RUNS);
  runs.runs[runs.current].pokemon[1].text = "Swellow\n";
  storeOld(BOX, runs);
  assert.deepEqual([Roster.fighters()[1].id, Roster.fighters()[1].text], [BOX.sets[1].id, "Swellow\n"]);
});

test("copies whose run is missing stay in the box", () => {
  storeOld(BOX, null);
  assert.deepEqual(essentials(Roster.fighters()), essentials(BOX.sets));
});

test("what a tab of the last release stores after the upgrade is added", () => {
  storeOld();
  write(read());
  storeOld({ version: 2, sets: [{ id: "late", text: "Mew" }], badges: [] }, null);
  Roster.add({ text: "Abra" });
  assert.deepEqual([Roster.fighters().length, Roster.badges()], [BOX.sets.length + 2, BOX.badges]);
});

test("a run's file is written again as it was read", () => {
  const { run } = stored("run-file-version-1");
  const sets = run.pokemon.map(({ key }) => ({ key, team: "Party" }));
  storeRun("loaded", { run, box: { sets, party: "Party", game: "emerald", badges: [] } }, { opens: true });
  assert.deepEqual(exportRun("loaded"), run);
});
