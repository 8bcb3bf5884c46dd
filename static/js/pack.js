// The pack that this page is under, and the one that is my game. The server reads only the address, so a
// bare address is sent on to my game, and whatever a script asks for names the page's. See dex/web/links.py.
import { closest, dataOf, maybeById, maybeFind } from "./dom.js";
import { local } from "./storage.js";

const KEY = "calcsite.pack";
// An address with no more than these asks for a page, and not for somebody's calculation.
const RULE_SETTINGS = ["rules", "difficulty", "beta"];

/** Empty for the site's own games. */
export const pagePack = dataOf(document.body).pack;

/** @param {string} [id] Gives it without its battle settings: see dex/packs/ids.py. */
export const keyOf = (id = "") => id.split(".")[0];

/** @param {string} [id] Whether it is the page's pack, with whatever settings. */
export const isOfThisGame = (id) => keyOf(id) === keyOf(pagePack);

/** @param {string} key Gives this game's own key in the browser's storage, since a fight means something else in another. */
export const inThisGame = (key) => (pagePack ? `${key}.${keyOf(pagePack)}` : key);

/** @typedef {{ id: string, name: string }} MyPack */

/** @returns {MyPack | null} */
export const myPack = () => local.read(KEY);

/**
 * @param {string} id Empty for the site's own games.
 * @param {string} name
 */
export function setMyPack(id, name = "") {
  if (id) local.write(KEY, { id, name });
  else local.remove(KEY);
}

/** @param {string} address A path, with any query and fragment. */
export function withPack(address, pack = pagePack) {
  const url = new URL(address, location.origin);
  if ((url.searchParams.get("pack") ?? "") === pack) return address;
  if (pack) url.searchParams.set("pack", pack);
  else url.searchParams.delete("pack");
  return url.pathname + url.search + url.hash;
}

// A part of a page may post to an address of its own.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (pagePack && !detail.formData.has("pack")) detail.path = withPack(detail.path);
});

document.addEventListener("click", ({ target }) => {
  const link = closest(target, "a[data-game]");
  if (link) setMyPack(dataOf(link).game);
});

const asked = new URLSearchParams(location.search);
const mine = myPack();
// My run follows the game of its address.
const isFollowed = pagePack && maybeById("run");
if (mine && mine.id !== pagePack && !isFollowed && !("ownGame" in document.body.dataset)) {
  const isBare = !pagePack && [...asked.keys()].every((name) => RULE_SETTINGS.includes(name));
  for (const name of ["version", "game"]) asked.delete(name); // My game may be of another.
  const inMyGame = withPack(`${location.pathname}?${asked}${location.hash}`, mine.id);
  if (isBare) {
    document.body.hidden = true;
    location.replace(inMyGame);
    await new Promise(() => {}); // No module that needs the pack may start on this page.
  }
  maybeById("not-my-game")?.removeAttribute("hidden");
  maybeFind(document, "#not-my-game a")?.setAttribute("href", inMyGame);
}
