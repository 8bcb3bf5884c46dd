// The controls of a side that need a script: its buttons, and all that uses the box.

import { copy } from "./clipboard.js";
import { byId, closest, dataOf, element, find, findAll, flash, isField, maybeById } from "./dom.js";
import * as MyGame from "./my-game.js";
import * as Roster from "./roster.js";
import { pasteOf } from "./server.js";

const form = find(document, "form.live", HTMLFormElement);
const refresh = () => htmx.trigger(form, "refresh");

/**
 * The input for a parameter, which is made if the page has none.
 * @param {string} name
 */
function inputFor(name) {
  const input = maybeById(name);
  return isField(input) ? input : form.appendChild(element("input", { type: "hidden", name, id: name }));
}

/**
 * Sets a parameter that is a hidden input, until the next reply draws those anew.
 * @param {string} name
 * @param {string} value
 */
function carry(name, value) {
  const input = form.querySelector(`[name="${name}"]`) ?? element("input", { type: "hidden", name });
  byId("carried").append(Object.assign(input, { value }));
}

// A button's command waits in an input until a reply clears it. Sent as a button, it would be lost
// whenever the next press replaced its request.
form.addEventListener("click", (event) => {
  const button = closest(event.target, "button[name$='-do']", HTMLButtonElement);
  if (!button) return;
  event.preventDefault();
  // The second click of a double click would knock out whoever has just come in.
  if (event.detail > 1 && button.value.startsWith("faint")) return;
  const queue = inputFor(button.name);
  queue.value = [queue.value, button.value].filter(Boolean).join(",");
  refresh();
});

function listBox() {
  const [sets, game] = [Roster.fighters(), Roster.game()];
  /**
   * @param {HTMLSelectElement} select
   * @param {HTMLOptionElement[]} options
   */
  const fill = (select, options) => {
    select.replaceChildren(select.options[0], ...options);
    select.disabled = !sets.length;
  };
  for (const select of findAll(document, "[data-box-load]", HTMLSelectElement))
    fill(
      select,
      sets.map((set) => new Option(set.title, set.id)),
    );
  const teams = [...new Set(sets.map((set) => set.team))];
  for (const select of findAll(document, "[data-box-team]", HTMLSelectElement)) {
    const named = teams.map((team) => new Option(team || select.dataset.unnamed, `=${team}`));
    fill(select, [...(teams.length > 1 || teams[0] ? named : []), new Option(select.dataset.all, "*")]);
  }
  for (const input of findAll(document, "[name$='-trainer']")) input.dataset.prefer = game;
  offerUpdates();
}

/**
 * Badges are the player's, so a set that is loaded as a foe gets none.
 * @param {string} side
 * @param {string} text
 * @param {boolean} asTeam
 */
function load(side, text, asTeam) {
  const shownTeam = asTeam && maybeById(`${side}-team`)?.matches("textarea");
  inputFor(shownTeam ? `${side}-team` : `${side}-paste`).value = text;
  const badges = Roster.badges();
  for (const box of findAll(document, `[name^='${side}-badge_']`, HTMLInputElement))
    box.checked = side === "a" && badges.includes(box.name.slice(2));
  refresh();
}

/**
 * @param {string} side
 * @param {Roster.Entry} set
 */
export const loadSet = async (side, set) =>
  load(side, await pasteOf([{ ...set, team: "", format: "" }], { forFight: true }), false);

/**
 * @param {string} side
 * @param {Roster.Entry[]} sets
 */
async function loadTeam(side, sets) {
  load(
    side,
    await pasteOf(
      sets.map((set) => ({ ...set, team: set.team || "Party" })),
      { forFight: true },
    ),
    true,
  );
}

/** @param {string} side */
const originOf = (side) => findAll(form, `[name=${side}-from]`, HTMLInputElement)[0]?.value;

/**
 * While a side is a set from the box, it can be saved over its old self. The server keeps track.
 * @param {string} side
 */
function setOf(side) {
  const origin = originOf(side);
  return origin?.startsWith("box-") ? Roster.fighters().find((set) => `box-${set.id}` === origin) : undefined;
}

const origins = new Map();
/** @param {Event} [event] */
function offerUpdates(event) {
  for (const button of findAll(document, "[data-box-update]")) {
    const side = closest(button, "[data-side]")?.dataset.side ?? "a";
    const origin = originOf(side);
    if (!event || origins.get(side) !== origin) button.hidden = !setOf(side);
    origins.set(side, origin);
  }
}

form.addEventListener(
  "input",
  (event) => {
    const input = event.target;
    if (!isField(input)) return;
    const { boxLoad, boxTeam } = input.dataset;
    if (boxLoad || boxTeam) {
      event.stopPropagation();
      const chosen = input.value;
      input.value = "";
      const sets = Roster.fighters().filter((set) => ["*", `=${set.team}`, set.id].includes(chosen));
      if (!sets.length) return;
      if (boxLoad) loadSet(boxLoad, sets[0]);
      else if (boxTeam) loadTeam(boxTeam, sets);
    } else if (
      input.name?.endsWith("-paste") &&
      input.value &&
      !(event instanceof InputEvent && event.inputType === "insertFromPaste")
    ) {
      event.stopPropagation(); // A set that is being typed is loaded by its button, not at each letter.
    }
  },
  true,
);

form.addEventListener("click", async (event) => {
  const button = closest(event.target, "[data-box-save], [data-export]", HTMLButtonElement);
  const card = closest(button, "[data-side]");
  if (!button || !card) return;
  event.preventDefault();
  const words = dataOf(find(card, ".tools"));
  /** @param {string} problem */
  const report = (problem) => Object.assign(find(card, ".tools .notice"), { textContent: problem, hidden: !problem });
  const body = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  const reply = await fetch(button.dataset.boxSave ?? button.formAction, { method: "POST", body }).catch(() => null);
  if (!reply?.ok) return report(reply?.status === 400 ? words.wrong : words.offline);
  const text = await reply.text();
  report("");
  if (!button.dataset.boxSave) return copy(text, button);
  try {
    save(dataOf(card).side, text, "boxUpdate" in button.dataset);
    flash(button, words.done);
  } catch {
    report(words.full);
  }
});

/**
 * @param {string} side
 * @param {string} text
 * @param {boolean} isUpdate
 */
function save(side, text, isUpdate) {
  const old = setOf(side);
  if (old && (isUpdate || old.text === text)) {
    return Roster.rewrite(old.id, { text });
  }
  const twin = Roster.fighters().find((set) => set.text === text && !set.team);
  const id = twin?.id ?? Roster.add({ text });
  carry(`${side}-from`, `box-${id}`);
  refresh();
}

// A tap on a number replaces it.
form.addEventListener("focusin", ({ target }) => closest(target, ".side .number", HTMLInputElement)?.select());

// The box's own page sends a set here as #load-a=<its id>, and a team as #team=<its name>.
addEventListener("load", () => {
  const [, side, id] = location.hash.match(/^#load-([ab])=(\w+)$/) ?? [];
  const set = side && Roster.fighters().find((each) => each.id === id);
  const name = new URLSearchParams(location.hash.slice(1)).get("team");
  const team = name === null ? [] : Roster.team(name);
  if (!set && !team.length) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  if (set) loadSet(side, set);
  else loadTeam("a", team);
});

// A fight that names no game takes mine, for the story's next trainer and for suggested moves.
if (form.querySelector(".strip") && !form.elements.namedItem("version")) {
  for (const [name, value] of Object.entries(MyGame.read())) if (value) carry(name, value);
}

listBox();
Roster.onChange(listBox);
document.addEventListener("fight:party", ({ detail }) => load("a", detail, true));
form.addEventListener("live:updated", offerUpdates);
