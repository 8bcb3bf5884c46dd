// Gives each link marked `data-rules` what only the browser knows: the rule set that was last chosen in
// this tab, and the visitor's fight or GO match-up. dex/web/links.py has the table of which page takes what.
import { closest, dataOf, findAll, isField, maybeById } from "./dom.js";
import * as History from "./fight-history.js";
import { withPack } from "./pack.js";
import { preferences } from "./preferences.js";
import { session } from "./storage.js";

const KEY = "calcsite.rule-settings";
const GO_KEY = "calcsite.go-match-up";
const RULE_SETTINGS = ["rules", "difficulty", "beta"];
const OPENS_ON_MY_FORMAT = ["/versus/", "/speed/"];

/** @typedef {{ settings: string[], rule_sets: string[], is_of_the_fight: boolean, kept: string[] }} Destination */
/** @type {Record<string, Destination | undefined>} */
const destinations = JSON.parse(dataOf(document.body).destinations);
const here = destinations[location.pathname];

/** @returns {Record<string, string>} */
const ruleSettings = () => session.read(KEY) ?? {};

/** @param {{ get(name: string): unknown }} source A form's data, or an address's query. */
function rememberRules(source) {
  if (!here?.rule_sets.includes(String(source.get("rules")))) return;
  const names = RULE_SETTINGS.filter((name) => here.settings.includes(name));
  const chosen = names.map((name) => [name, String(source.get(name) ?? "")]);
  session.write(KEY, { ...ruleSettings(), ...Object.fromEntries(chosen) });
}

/**
 * The address of a page, with the query that it is given, the remembered rule set and this page's pack.
 * @param {string} path
 * @param {string} query
 * @param {Record<string, string>} settings
 */
export function addressOf(path, query, settings = ruleSettings()) {
  const [params, target] = [new URLSearchParams(query), destinations[path]];
  for (const [name, value] of Object.entries(settings)) {
    if (value && target?.settings.includes(name)) params.set(name, value);
    else params.delete(name);
  }
  if (target?.rule_sets.length && !target.rule_sets.includes(params.get("rules") ?? "")) params.delete("rules");
  return withPack(params.size ? `${path}?${params}` : path);
}

/** @param {string} pageQuery Gives those of its parameters that wait while other tabs are open, such as the bag. */
export function keptOf(pageQuery) {
  const params = new URLSearchParams(pageQuery);
  return Object.fromEntries((here?.kept ?? []).map((name) => [name, params.get(name) ?? ""]));
}

/** @param {string} path Gives what has waited for that page, as the end of a query. */
export function keptFor(path) {
  const kept = Object.entries(History.current()?.kept ?? {});
  return `&${new URLSearchParams(kept.filter(([name, value]) => value && destinations[path]?.kept.includes(name)))}`;
}

/**
 * A tab shows the same fight on another page. Any other link brings its own Pokémon into the fight.
 * @param {HTMLAnchorElement} link
 */
function addressFor(link) {
  link.dataset.original ??= link.pathname + link.search;
  const { pathname: path, searchParams: own } = new URL(link.dataset.original, location.origin);
  if (path.startsWith("/go/")) return withPack(session.read(GO_KEY) ?? link.dataset.original);
  const fight = destinations[path]?.is_of_the_fight && History.current()?.query;
  // A link marked "own" has a rule set of its own, such as the NTV finder's.
  const settings = { ...ruleSettings(), ...(link.dataset.rules === "own" && { rules: own.get("rules") ?? "" }) };
  if (!fight) return addressOf(path, String(own), settings);
  const format = OPENS_ON_MY_FORMAT.includes(path) ? `&my_format=${encodeURIComponent(preferences().format)}` : "";
  if (link.closest("nav, [data-whole]") || !own.size) return addressOf(path, fight + format + keptFor(path), settings);
  if (!settings.rules) own.delete("rules"); // It is only the host's default, and the fight's is the visitor's.
  const query = addressOf(path, own + format, settings).split("?")[1] ?? "";
  return `/fight/join/?${new URLSearchParams({ path, fight })}&${query}`;
}

/** @param {HTMLAnchorElement} link */
const refresh = (link) => link.setAttribute("href", addressFor(link) + link.hash);

for (const type of ["pointerdown", "focusin", "click"]) {
  document.addEventListener(
    type,
    ({ target }) => {
      const link = closest(target, "a[data-rules], a[data-onward]", HTMLAnchorElement);
      // These routes take the page's whole query, refused text included, and redirect.
      if (link?.matches("[data-onward]")) link.search = location.search || link.search;
      else if (link) refresh(link);
      if (type === "click" && link?.matches("[data-rules]")) History.leave("carried");
    },
    true,
  );
}

document.addEventListener("change", ({ target }) => {
  if (isField(target) && target.form && RULE_SETTINGS.includes(target.name)) rememberRules(new FormData(target.form));
});

function rememberGoMatchUp() {
  const tab = maybeById("tab-go-battle", HTMLAnchorElement);
  if (tab) session.write(GO_KEY, tab.pathname + tab.search);
}
document.addEventListener("live:updated", rememberGoMatchUp);

// This also runs when the back button brings the page out of the browser's cache.
addEventListener("pageshow", () => {
  rememberRules(new URLSearchParams(location.search));
  rememberGoMatchUp();
  findAll(document, "nav a[data-rules]", HTMLAnchorElement).forEach(refresh);
});
