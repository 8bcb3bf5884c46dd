// @ts-nocheck
// biome-ignore-all lint: not typed or linted until the three stores are one.
// Adds a paste to the box. The server reads it; this decides which sets are new and which are mended.
import * as Box from "./box.js";

const LAST = "calcsite.last-import";
const MOST_MENDED_LINES = 2;
const words = document.getElementById("box").dataset;

/** The sets of a paste, or else the lines that say why there are none. */
export async function read(body) {
  if (body.size > words.maxBytes) return { problems: [words.tooLarge] };
  const request = fetch(words.api, { method: "POST", body, headers: { "Content-Type": "text/plain" } });
  const reply = await request.then((response) => response.json()).catch(() => null);
  if (!reply?.sets) return { problems: reply?.errors ? Object.values(reply.errors).flat() : [words.offline] };
  const sets = reply.sets.map(({ text, team = "", format = "", hp, status }) => ({ text, team, format, hp, status }));
  return { sets, warnings: reply.warnings };
}

function differingLines(one, other) {
  const lines = new Set(other.text.split("\n"));
  return one.text.split("\n").filter((line) => !lines.has(line)).length;
}

/** A set mends the one of its name in a named team, or a near twin that was added in this tab. */
export function merge(sets) {
  const justAdded = new Set(JSON.parse(sessionStorage.getItem(LAST)));
  const exactly = (set) => `${set.team}\n${set.text}`;
  const byName = (set) => `${set.team}\n${Box.nameOf(set)}`;
  const [pasted, touched, fresh] = [new Set(sets.map(exactly)), [], []];
  const counts = { known: 0, replaced: 0 };
  Box.update((box) => {
    const known = new Map(box.sets.map((set) => [exactly(set), set]));
    const stale = new Map(
      box.sets.filter((set) => !set.key && !pasted.has(exactly(set))).map((set) => [byName(set), set]),
    );
    const replacements = [];
    for (const set of sets) {
      const old = stale.get(byName(set));
      if (known.has(exactly(set))) {
        counts.known += 1;
        touched.push(known.get(exactly(set)).id);
      } else if (old && (set.team || (justAdded.has(old.id) && differingLines(old, set) <= MOST_MENDED_LINES))) {
        stale.delete(byName(set));
        replacements.push([old, set]);
        touched.push(old.id);
      } else fresh.push(set);
    }
    counts.replaced = replacements.length;
    Box.rewrite(box, replacements);
  });
  const added = Box.add(fresh).map(({ id }) => id);
  sessionStorage.setItem(LAST, JSON.stringify([...touched, ...added, ...justAdded].slice(0, 100)));
  return { ...counts, added: added.length };
}
