// The controls of a side that need a script: its buttons, and all that uses the roster.
import { copy } from "./clipboard.js";
import { closest, dataOf, element, find, findAll, flash, isField, maybeById } from "./dom.js";
import * as MyGame from "./my-game.js";
import * as Roster from "./roster.js";
import { entryOf } from "./roster-store.js";
import { pasteOf } from "./server.js";
import { postPatiently } from "./waiting.js";

const WHOLE_BOX = "*";

const form = find(document, "form.live", HTMLFormElement);

/**
 * The input for a parameter, which is made if the page has none.
 * @param {string} name
 */
function inputFor(name) {
  const input = maybeById(name);
  return isField(input) ? input : form.appendChild(element("input", { type: "hidden", name, id: name }));
}

/**
 * Sends the form with these parameters. Each waits in an input until a reply clears it, so that it is
 * not lost when a later change replaces the request.
 * @param {Record<string, string>} params
 */
export function send(params = {}) {
  for (const [name, value] of Object.entries(params)) inputFor(name).value = value;
  htmx.trigger(form, "refresh");
}

form.addEventListener("click", (event) => {
  const button = closest(event.target, "button[name$='-do']", HTMLButtonElement);
  if (!button) return;
  event.preventDefault();
  // The second click of a double click would knock out whoever has just come in.
  if (event.detail > 1 && button.value.startsWith("faint")) return;
  send({ [button.name]: [inputFor(button.name).value, button.value].filter(Boolean).join(",") });
});

function listRoster() {
  const sets = Roster.fighters();
  /** @type {(select: HTMLSelectElement, options: HTMLOptionElement[]) => void} */
  const fill = (select, options) => {
    select.replaceChildren(select.options[0], ...options);
    select.disabled = !sets.length;
  };
  for (const select of findAll(document, "[data-box-load]", HTMLSelectElement)) {
    const options = sets.map((set) => new Option(set.title, set.id));
    fill(select, options);
  }
  const teams = [...new Set(sets.map((set) => set.team))];
  for (const select of findAll(document, "[data-box-team]", HTMLSelectElement)) {
    const named = teams.map((team) => new Option(team || select.dataset.unnamed, `=${team}`));
    fill(select, [...(teams.length > 1 || teams[0] ? named : []), new Option(select.dataset.all, WHOLE_BOX)]);
  }
  origins.clear();
  offerUpdates();
}

/**
 * Badges are the player's, so what is loaded as a foe gets none.
 * @param {string} side
 * @param {"guest" | "party"} as
 * @param {Roster.Entry[]} sets
 */
function load(side, as, sets) {
  const update = { as, pokemon: sets.map(entryOf), badges: side === "a" ? Roster.badges() : [] };
  send({ [`${side}-roster`]: JSON.stringify(update) });
}

/** @type {(side: string, set: Roster.Entry) => void} */
export const loadSet = (side, set) => load(side, "guest", [{ ...set, team: "", format: "" }]);

/** @type {(side: string, sets: Roster.Entry[]) => Promise<void>} */
async function loadTeam(side, sets) {
  if (maybeById(`${side}-species`)) return load(side, "party", sets);
  // The sequence's other attackers are no side, only a paste. Without one, the form says that it is offline.
  const paste = await pasteOf(sets).catch(() => null);
  send(paste === null ? {} : { [`${side}-team`]: paste });
}

/** My party comes first, since a link has room for only the first team of a whole box. */
function wholeBox() {
  const party = Roster.party();
  return [...party, ...Roster.fighters().filter(({ id }) => !party.some((member) => member.id === id))];
}

/**
 * The box's own page sends a set here as #load-a=<its id>, and a team as #team=<its name>.
 * @param {string} hash
 */
export function loadFromAddress(hash) {
  const asked = new URLSearchParams(hash.slice(1));
  const side = ["a", "b"].find((each) => asked.has(`load-${each}`));
  const set = Roster.fighters().find(({ id }) => id === asked.get(`load-${side}`));
  const team = asked.has("team") ? Roster.team(asked.get("team") ?? "") : [];
  if (!set && !team.length) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  if (side && set) loadSet(side, set);
  else loadTeam("a", team);
}

/**
 * While a side is a set of the roster, it can be saved over its old self.
 * @param {string} side
 */
function setOf(side) {
  const origin = inputFor(`${side}-from`).value;
  return origin.startsWith("box-") ? Roster.fighters().find((set) => `box-${set.id}` === origin) : undefined;
}

const origins = new Map(); // By side, so that the roster is not read at every key press.

function offerUpdates() {
  for (const button of findAll(document, "[data-box-update]")) {
    const side = closest(button, "[data-side]")?.dataset.side ?? "a";
    const origin = inputFor(`${side}-from`).value;
    if (origins.get(side) !== origin) button.hidden = !setOf(side);
    origins.set(side, origin);
  }
}

form.addEventListener(
  "input",
  (event) => {
    const input = event.target;
    if (!isField(input)) return;
    const { boxLoad, boxTeam } = input.dataset;
    const isPasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
    if (boxLoad || boxTeam) {
      event.stopPropagation();
      const chosen = input.value;
      input.value = "";
      const sets =
        chosen === WHOLE_BOX
          ? wholeBox()
          : Roster.fighters().filter((set) => [`=${set.team}`, set.id].includes(chosen));
      if (boxLoad && sets.length) loadSet(boxLoad, sets[0]);
      else if (boxTeam && sets.length) loadTeam(boxTeam, sets);
    } else if (input.name.endsWith("-paste") && input.value && !isPasted) {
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
  const reply = await postPatiently(button.dataset.boxSave ?? button.formAction, body);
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

/** @type {(side: string, text: string, isUpdate: boolean) => void} */
function save(side, text, isUpdate) {
  const old = setOf(side);
  if (old && (isUpdate || old.text === text)) {
    Roster.rewrite(old.id, { text });
  } else {
    const twin = Roster.fighters().find((set) => set.text === text && !set.team);
    send({ [`${side}-from`]: `box-${twin?.id ?? Roster.add({ text })}` });
  }
}

// A tap on a number replaces it.
form.addEventListener("focusin", ({ target }) => closest(target, ".side .number", HTMLInputElement)?.select());

// A fight that names no game takes mine, for the story's next trainer and for suggested moves.
if (!inputFor("version").value) {
  for (const [name, value] of Object.entries(MyGame.read())) inputFor(name).value ||= value ?? "";
}

listRoster();
Roster.onChange(listRoster);
form.addEventListener("live:updated", offerUpdates);
