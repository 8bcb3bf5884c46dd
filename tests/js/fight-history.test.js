import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { newBrowser, newTab } from "./browser.js";

newBrowser(); // The module reads its storage as it loads.
const History = await import("../../static/js/fight-history.js");

beforeEach(() => {
  newBrowser();
  History.reload();
});

function change(...queries) {
  for (const query of queries) History.push({ query, revision: 0 });
}

test("Undo and Redo move one step, and stop at the ends", () => {
  change("a", "b");
  History.move(-1);
  History.move(-1);
  assert.deepEqual([History.current().query, History.canUndo(), History.canRedo()], ["a", false, true]);
  History.move(1);
  assert.deepEqual([History.current().query, History.canRedo()], ["b", false]);
});

test("a change after Undo takes the place of what could be redone", () => {
  change("a", "b", "c");
  History.move(-2);
  change("d");
  assert.equal(History.canRedo(), false);
  History.move(-1);
  assert.equal(History.current().query, "a");
});

test("only the last fifty steps are kept", () => {
  change(...Array.from({ length: 60 }, (_, number) => String(number)));
  History.move(-100);
  assert.equal(History.current().query, "10");
});

test("a new tab opens on the last fight, with no history of its own", () => {
  change("a", "b");
  History.save(true);
  change("somebody else's link");
  History.save(false);
  newTab();
  History.reload();
  assert.deepEqual([History.current().query, History.canUndo()], ["b", false]);
});
