// No spoilers in a randomised game. The server marks what would be one (see dex/web/spoilers.py), and
// css/spoilers.css hides it until this marks it as known: met in my run, or asked for.
import { byId, closest, dataOf, findAll, maybeById, maybeFind } from "./dom.js";
import { inThisGame } from "./pack.js";
import { local, onChangeInAnotherTab } from "./storage.js";

const KEY = inThisGame("calcsite.spoilers");
const showAll = maybeById("show-spoilers", HTMLInputElement);

/** @typedef {{ shows?: boolean, known: string[] }} Choice `shows` is absent until the player has said. */

/** @type {Choice} It is also kept here, for a browser that stores nothing. */
let choice = { known: [] };
let known = new Set();

/** @param {string} subject */
export const isKnown = (subject) => !showAll || showAll.checked || subject.split("|").some((each) => known.has(each));

function mark() {
  for (const each of findAll(document, "[data-spoils]")) {
    const isShown = dataOf(each).spoils.split(" ").filter(Boolean).every(isKnown);
    if (isShown !== each.hasAttribute("data-known")) each.toggleAttribute("data-known", isShown);
  }
}

/** @param {Partial<Choice>} changes */
function update(changes = {}) {
  choice = { ...choice, ...local.read(KEY), ...changes };
  if (Object.keys(changes).length) local.write(KEY, choice);
  known = new Set(choice.known);
  if (showAll) showAll.checked = Boolean(choice.shows);
  byId("spoilers-question").hidden = choice.shows !== undefined;
  mark();
}

/** @param {string[]} subjects */
export function reveal(subjects) {
  if (!showAll || subjects.every((each) => known.has(each))) return;
  update();
  update({ known: [...new Set([...known, ...subjects])] });
}

/**
 * To name a species is to ask for it. As the foe, it is also the one of its trainer's team that the player sees.
 * @param {string} species Its subject.
 * @param {HTMLInputElement} input
 */
export function revealNamed(species, input) {
  const team = input.id === "b-species" && maybeFind(document, "#veils [data-part=bench]")?.dataset.spoils;
  reveal(team ? [species, `${team}/${species}`] : [species]);
}

/** The foe's picker is hidden with its trainer's team, since it holds the name of the first. */
function nameTheFoe() {
  const input = byId("b-species", HTMLInputElement);
  const [group, hiddenName] = [closest(input, ".who-is-out"), input.value];
  group?.classList.add("is-naming");
  input.focus();
  input.value = "";
  const end = () => {
    input.value ||= hiddenName;
    group?.classList.remove("is-naming");
  };
  input.addEventListener("focusout", end, { once: true });
}

if (showAll) {
  showAll.addEventListener("change", () => update({ shows: showAll.checked }));
  document.addEventListener("click", ({ target }) => {
    const button = closest(target, "button");
    const veil = closest(button, "[data-spoils]");
    if (button?.matches("#spoilers-hide, #spoilers-show")) update({ shows: button.id === "spoilers-show" });
    else if (button?.matches("[data-reveal]") && veil) reveal(dataOf(veil).spoils.replace(/\|\S+/g, "").split(" "));
    else if (button?.matches("[data-name-the-foe]")) nameTheFoe();
  });
  const changes = { subtree: true, childList: true, attributeFilter: ["data-spoils", "data-known"] };
  new MutationObserver(mark).observe(document.body, changes);
  onChangeInAnotherTab(KEY, update);
  addEventListener("pageshow", () => update());
  update();
}
