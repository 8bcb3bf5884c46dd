// "My game": the version that the visitor plays, and their starter. A page still reads these from
// its address, so this adds them to the addresses of the pages that can follow a game.
import { closest, dataOf, maybeById } from "./dom.js";
import { keyOf, myPack, pagePack, setMyPack, withPack } from "./pack.js";
import { read as readRoster } from "./roster-store.js";
import { local } from "./storage.js";

const KEY = "calcsite.game";
const FOLLOWERS = /^\/(?:(?:dex|items|moves|locations|trainers)(?:\/[^/]+)?|evs|breed|search)\/$/;
const versions = JSON.parse(dataOf(document.body).versions);
const choice = maybeById("my-game", HTMLSelectElement);

/** @typedef {Record<string, string | undefined>} Game Its `version`, `starter` and `player`. */

/** @returns {Game} */
export function read() {
  const stored = local.read(KEY);
  return versions.includes(stored?.version) ? stored : {};
}

/** @param {Game} game */
export function set(game, { unlessChosen = false } = {}) {
  if (!unlessChosen || !local.read(KEY)) local.write(KEY, game);
}

/**
 * The query with my game in it, unless it names a game itself or asks for all of them.
 * @param {{ pathname: string, search: string }} address
 */
function queryFor({ pathname, search }, mine = read()) {
  const params = new URLSearchParams(search);
  if (mine.version === undefined || !FOLLOWERS.test(pathname) || params.has("version") || params.has("game"))
    return search;
  params.set("version", mine.version);
  const names = pathname.startsWith("/trainers/") ? ["starter", "player"] : [];
  for (const name of names) if (mine[name] && !params.has(name)) params.set(name, mine[name]);
  return `?${params}`;
}

/** A link in a page that shows another version than mine, or all, stays with that. @param {Element} link */
function gameFor(link) {
  const [mine, shown] = [read(), new URLSearchParams(location.search).get("version")];
  const isOther = shown === "" ? Boolean(mine.version) : shown !== mine.version && versions.includes(shown);
  return shown !== null && isOther && link.closest("main") ? { version: shown } : mine;
}

for (const type of ["pointerdown", "focusin", "click"]) {
  document.addEventListener(
    type,
    ({ target }) => {
      const link = closest(target, "a[href^='/']", HTMLAnchorElement);
      const query = link && queryFor(link, gameFor(link));
      if (link && query && link.search !== query) link.search = query;
    },
    true,
  );
}

document.addEventListener("htmx:configRequest", ({ detail }) => {
  const { version } = read();
  if (version && detail.elt.id === "site-search") detail.formData.set("version", version);
});

// A list that the visitor has cleared or filtered comes back from a reload as they left it.
const [arrival] = performance.getEntriesByType("navigation");
const isFresh = arrival instanceof PerformanceNavigationTiming && arrival.type === "navigate";
if (isFresh && location.search !== queryFor(location))
  location.replace(location.pathname + queryFor(location) + location.hash);

/** @param {HTMLSelectElement} select It lists the published packs. A visitor's own join them. */
function offerPacks(select) {
  const ofMyRuns = Object.values(readRoster().runs)
    .filter((run) => !run.is_example)
    .map((run) => ({ id: run.pack, name: run.pack_name }));
  for (const pack of [myPack(), ...ofMyRuns.reverse(), { id: pagePack, name: dataOf(select).packName }]) {
    const value = `pack:${keyOf(pack?.id)}`;
    if (!pack?.id) continue;
    const listed = [...select.options].find((each) => each.value === value) ?? new Option(pack.name, value);
    listed.dataset.pack ??= pack.id;
    if (!listed.parentNode) select.add(listed);
  }
}

if (choice) {
  offerPacks(choice);
  choice.value = pagePack ? `pack:${keyOf(pagePack)}` : (read().version ?? "");
  choice.addEventListener("change", () => {
    const [option] = choice.selectedOptions;
    const pack = option.dataset.pack ?? /^pack:(.*)/.exec(option.value)?.[1] ?? "";
    setMyPack(pack, option.text);
    set({ version: pack ? "" : choice.value });
    // The other game may lack this record, or what a filter names.
    if (pack !== pagePack) return location.assign(withPack(`/${location.pathname.split("/")[1]}/`, pack));
    if (!FOLLOWERS.test(location.pathname)) return;
    const params = new URLSearchParams(location.search);
    for (const name of ["version", "game", "starter", "player", "page"]) params.delete(name);
    location.replace(
      location.pathname + queryFor({ pathname: location.pathname, search: params.size ? `?${params}` : "" }),
    );
  });
}
