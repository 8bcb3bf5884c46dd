import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { importSets } from "../../static/js/box-import.js";
import * as Roster from "../../static/js/roster.js";
import { deleteRun, exportRun, restoreRun, runForSave, storeRun } from "../../static/js/roster-runs.js";
import { read } from "../../static/js/roster-store.js";
import { newBrowser } from "./browser.js";

let storage;
beforeEach(() => {
  storage = newBrowser();
});

const texts = (sets = Roster.fighters()) => sets.map(({ text }) => text);
const MUDKIP = { key: "m", text: "Mudkip", place: "hoenn-route-101" };
const RALTS = { key: "r", text: "Ralts", box: 1 };

/** What the server replies for a run with these Pokémon. */
function reply(pokemon, badges = []) {
  const sets = pokemon.filter(({ dead }) => !dead).map(({ key, box }) => ({ key, team: box ? "PC" : "Party" }));
  return {
    run: { version: "emerald", trainer_id: 7, pokemon },
    box: { sets, party: "Party", game: "emerald", badges },
  };
}

function changesBy(change) {
  const before = Roster.revision();
  change();
  return Roster.changesSince(before);
}

const openRun = (id = "one", pokemon = [MUDKIP, RALTS]) => storeRun(id, reply(pokemon), { opens: true });

test("a fight hears once of an added set, with every field", () => {
  const { pokemon, ...rest } = changesBy(() => Roster.add({ text: "Mew" }));
  assert.deepEqual(pokemon, [
    { id: Roster.fighters()[0].id, text: "Mew", team: "", format: "", hp: null, status: null },
  ]);
  assert.deepEqual(rest, { as: "changes", removed: [], badges: null });
  assert.equal(Roster.changesSince(Roster.revision()), null);
});

test("a fight hears of edits, removals and badges, and of nothing else", () => {
  const [mew, , onix] = ["Mew", "Abra", "Onix"].map((text) => Roster.add({ text }));
  const changes = changesBy(() => {
    Roster.rewrite(mew, { text: "Mewtwo" });
    Roster.remove([onix]);
    Roster.setGameAndBadges({ game: "", badges: ["badge_atk"] });
  });
  assert.deepEqual([texts(changes.pokemon), changes.removed, changes.badges], [["Mewtwo"], [onix], ["badge_atk"]]);
  assert.equal(changesBy(Roster.forgetRemovals), null);
});

test("a set that was removed and put back is in its place, and not among the removed", () => {
  const [, abra] = ["Mew", "Abra", "Onix"].map((text) => Roster.add({ text }));
  const changes = changesBy(() => Roster.restore(Roster.remove([abra])));
  assert.deepEqual([texts(), changes.removed, changes.pokemon[0].id], [["Mew", "Abra", "Onix"], [], abra]);
});

test("a chosen party is its team's first six, as they are now", () => {
  const ids = [..."1234567"].map((text) => Roster.add({ text, team: "A" }));
  const changes = changesBy(() => {
    Roster.chooseParty("A");
    Roster.rewrite(ids[0], { text: "edited" });
    Roster.remove([ids[1]]);
  });
  assert.deepEqual([changes.as, texts(changes.pokemon)], ["party", ["edited", ..."3456"]]);
});

test("a rewritten set loses its label, and its old text can be had back", () => {
  const id = Roster.add({ text: "Mew", label: { name: "Mew", level: 5, species: "mew" } });
  assert.equal(Roster.fighters()[0].title, "Mew · 5");
  Roster.rewrite(id, { text: "Abra\n- Teleport" });
  Roster.restore(Roster.removals()[0].id);
  assert.deepEqual(
    Roster.fighters().map(({ title }) => title),
    ["Mew · 5", "Abra"],
  );
  assert.equal(Roster.rewrite("unknown", { text: "Onix" }), false);
});

test("listeners hear of this tab's changes and of another's", () => {
  const heard = [];
  Roster.onChange(({ isFromAnotherTab }) => heard.push(isFromAnotherTab));
  Roster.add({ text: "Mew" });
  for (const key of ["calcsite.roster", "other"]) dispatchEvent(Object.assign(new Event("storage"), { key }));
  assert.deepEqual(heard, [false, true]);
});

test("a change that does not fit changes nothing", () => {
  Roster.add({ text: "Mew" });
  storage.quota = storage.used;
  assert.throws(() => openRun(), Roster.StorageFull);
  assert.deepEqual([texts(), exportRun("one")], [["Mew"], undefined]);
});

test("an edit in the box is the run's, and the run's is the box's under the same id", () => {
  openRun();
  const [{ id }] = Roster.fighters();
  assert.equal(changesBy(() => Roster.rewrite(id, { text: "Marshtomp" })).as, "changes");
  assert.deepEqual(exportRun("one").pokemon, [{ ...MUDKIP, text: "Marshtomp" }, RALTS]);
  const changes = changesBy(() => storeRun("one", reply([{ ...MUDKIP, text: "Swampert", hp: 3 }, RALTS])));
  assert.deepEqual([changes.as, changes.pokemon[0].id, changes.pokemon[0].hp], ["party", id, 3]);
});

test("a run chooses the party for a save, but not for a badge or a death in the PC", () => {
  openRun();
  const ralts = Roster.fighters()[1].id;
  const later = reply([MUDKIP, { ...RALTS, dead: true }], ["badge_atk"]);
  assert.deepEqual(
    changesBy(() => storeRun("one", later)),
    { as: "changes", pokemon: [], removed: [ralts], badges: ["badge_atk"] },
  );
  assert.equal(changesBy(() => storeRun("one", later, { isFromSave: true })).as, "party");
});

test("only the current run is in the box, and a deleted run comes back whole", () => {
  openRun();
  const ids = Roster.fighters().map(({ id }) => id);
  openRun("two", [{ key: "m", text: "Treecko" }]);
  assert.deepEqual(texts(), ["Treecko"]);
  deleteRun("one");
  assert.deepEqual(exportRun(restoreRun("one")), reply([MUDKIP, RALTS]).run);
  openRun();
  assert.deepEqual(
    Roster.fighters().map(({ id }) => id),
    ids,
  );
});

test("a run's Pokémon that is removed from the box goes back to its run, unless that has it again", () => {
  openRun();
  const removeFirst = () => Roster.remove([Roster.fighters()[0].id]);
  const removal = removeFirst();
  assert.deepEqual(exportRun("one").pokemon, [RALTS]);
  Roster.restore(removal);
  assert.deepEqual(exportRun("one").pokemon, [MUDKIP, RALTS]);
  const second = removeFirst();
  openRun();
  Roster.restore(second);
  assert.deepEqual([texts(), exportRun("one").pokemon.length], [["Mudkip", "Ralts", "Mudkip"], 2]);
});

test("a save goes to the run of its trainer and game, or else to a new one", () => {
  openRun();
  const runFor = (trainer_id, version) => runForSave({ trainer_id, versions: [version] });
  assert.deepEqual(
    [runFor(7, "emerald"), runFor(8, "emerald"), runFor(7, "ruby")].map((id) => id === "one"),
    [true, false, false],
  );
});

test("the example run takes no save, and leaves my party alone", () => {
  Roster.add({ text: "Mew", team: "OU" });
  Roster.chooseParty("OU");
  const { run, box } = reply([MUDKIP]);
  storeRun("example", { run: { ...run, trainer_id: null, is_example: true }, box }, { opens: true });
  assert.notEqual(runForSave({ trainer_id: 7, versions: ["emerald"] }), "example");
  assert.deepEqual(texts(Roster.party()), ["Mew"]);
});

test("my run stays in the box and in the fight while the example is open, and is open again after it", () => {
  const byHand = reply([MUDKIP]);
  byHand.run.trainer_id = null;
  storeRun("mine", byHand, { opens: true });
  storeRun("another", reply([RALTS]));
  const example = reply([{ key: "t", text: "Treecko" }]);
  example.run.is_example = true;
  const open = () => storeRun("example", example, { opens: true });
  assert.deepEqual([changesBy(open), changesBy(open)], [null, null]);
  assert.deepEqual([texts(), texts(Roster.party())], [["Mudkip"], ["Mudkip"]]);
  assert.equal(runForSave({ trainer_id: 8, versions: ["emerald"] }), "mine");
  deleteRun("example");
  assert.equal(read().current, "mine");
});

test("a paste replaces the set of its name in a named team, and never a run's", () => {
  const set = (name, move, team) => ({ text: `${name}\n- ${move}`, team, label: { name, level: 100, species: "" } });
  openRun();
  importSets([set("Mew", "Surf", "A"), set("Abra", "Teleport", "A")]);
  const counts = importSets([set("Mew", "Fly", "A"), set("Abra", "Teleport", "A"), set("Mudkip", "Dig", "Party")]);
  assert.deepEqual(counts, { added: 1, replaced: 1, known: 1 });
  assert.deepEqual(texts(), ["Mudkip", "Ralts", "Mew\n- Fly", "Abra\n- Teleport", "Mudkip\n- Dig"]);
});

test("a fight hears that a run's save looks like a hack's, and that it was trusted", () => {
  for (const hack of ["unchecked", "trusted", undefined]) {
    const { run, box } = reply([MUDKIP]);
    const { pokemon } = changesBy(() => storeRun("one", { run, box: { ...box, hack } }, { opens: true }));
    assert.equal(pokemon[0].hack, hack);
    assert.deepEqual(exportRun("one").pokemon, [MUDKIP]);
  }
});
