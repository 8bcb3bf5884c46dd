// Keeps the visitor's rule set from page to page: the links marked data-rules follow the one that
// was last chosen in this tab, also across pages that have none. See calcsite/navigation.py.
import { dataOf, findAll, isField } from "./dom.js";
import { session } from "./storage.js";

const KEY = "calcsite.rules";
/** @type {Record<string, string[]>} */
const offeredByPath = JSON.parse(dataOf(document.body).ruleSets);

export const lastRules = () => session.readText(KEY);

/** @param {string} rules */
function remember(rules) {
  session.writeText(KEY, rules);
  follow(rules);
}

/** @param {string} rules */
function follow(rules) {
  for (const link of findAll(document, "a[data-rules]", HTMLAnchorElement)) {
    const address = new URL(link.href);
    if (offeredByPath[address.pathname]?.includes(rules)) address.searchParams.set("rules", rules);
    else address.searchParams.delete("rules");
    link.setAttribute("href", address.pathname + address.search + address.hash);
  }
}

document.addEventListener("change", ({ target }) => {
  if (isField(target) && target.name === "rules") remember(target.value);
});

// This also runs when the back button brings the page out of the browser's cache.
addEventListener("pageshow", () => {
  const named = new URLSearchParams(location.search).get("rules") ?? "";
  const last = lastRules();
  if (offeredByPath[location.pathname]?.includes(named)) remember(named);
  else if (last) follow(last);
});
