// The page of "My box": the roster's teams as cards, and what can be done to them.
import { importSets } from "./box-import.js";
import { copy } from "./clipboard.js";
import { byId, copyOfTemplate, dataOf, download, element, find, findAll, listItems } from "./dom.js";
import * as Roster from "./roster.js";
import { isSame, PARTY_SIZE } from "./roster-store.js";
import { NoAnswer, pasteOf, post, Refusal } from "./server.js";
import { labelStoredSets, labelsOf } from "./set-labels.js";

/** @import { Removal } from "./roster-store.js" */

const words = dataOf(byId("box"));
const CARDS_AT_ONCE = Number(words.cardsAtOnce);
const filter = byId("box-filter", HTMLInputElement);
const gameChoice = byId("box-game", HTMLSelectElement);
const badgeInputs = findAll(byId("box-run"), "input", HTMLInputElement);
const undoButton = byId("box-undo", HTMLButtonElement);
/** @type {Map<string, DocumentFragment | null>} The server's drawing of each set, by its text. */
const faces = new Map();
/** @type {Map<string, HTMLElement>} By id, so that a card that is being edited outlives a redrawing. */
const cards = new Map();
let mostShown = CARDS_AT_ONCE;

/**
 * @param {string} tone
 * @param {string[]} lines
 * @param {string | null} [removalId] For Undo.
 */
function report(tone, lines, removalId) {
  const box = Object.assign(byId("box-report"), { className: tone, hidden: false });
  find(box, "ul").replaceChildren(...listItems(lines));
  Object.assign(undoButton, { hidden: !removalId, value: removalId ?? "" });
}

/**
 * Says why, if the server or the storage fails.
 * @param {() => unknown} work
 */
async function attempt(work, ifOffline = words.offline) {
  try {
    await work();
  } catch (error) {
    if (error instanceof Refusal) report("bad", error.lines);
    else if (error instanceof NoAnswer) report("bad", [ifOffline]);
    else if (error instanceof Roster.StorageFull) report("bad", [words.full]);
    else throw error;
  }
}

/**
 * The second click of a double click is ignored: it lands on whatever has moved into the button's place.
 * @param {HTMLElement} button
 * @param {() => unknown} work
 */
function onClick(button, work) {
  button.addEventListener("click", ({ detail }) => detail < 2 && attempt(work, words.noAnswer));
}

/**
 * @param {Blob} paste
 * @returns {Promise<{ sets: Roster.NewSet[], warnings: string[] }>}
 */
async function readPaste(paste) {
  if (paste.size > Number(words.maxBytes)) throw new Refusal({ body: [words.tooLarge] });
  /** @type {{ sets: Roster.NewSet[], warnings: string[] }} */
  const { sets, warnings } = await post(words.api, new Blob([paste], { type: "text/plain" }));
  const labels = await labelsOf(sets.map(({ text }) => text));
  return {
    sets: sets.map(({ text, team, format, hp, status }) => ({
      text,
      team,
      format,
      hp,
      status,
      label: labels.get(text),
    })),
    warnings,
  };
}

/**
 * Returns whether all of it went in.
 * @param {Blob} paste
 */
async function addPaste(paste) {
  const [{ sets, warnings }] = await Promise.all([readPaste(paste), labelStoredSets()]);
  const counts = Object.entries(importSets(sets)).filter(([kind, count]) => kind === "added" || count);
  report(warnings.length ? "warn" : "good", [
    ...counts.map(([kind, count]) => `${words[kind]}: ${count}`),
    ...warnings,
  ]);
  return !warnings.length;
}

/** @param {Roster.Fighter[]} sets */
function remove(sets) {
  const lines = [`${words.removed}: ${sets.length}`, ...(sets.some(({ isOfRun }) => isOfRun) ? [words.leftRun] : [])];
  report("accent", lines, Roster.remove(sets.map(({ id }) => id)));
  undoButton.focus({ preventScroll: true });
}

/** @param {string} removalId */
const restore = (removalId) => report("good", [`${words.restored}: ${Roster.restore(removalId)}`]);

function shownSets() {
  const wanted = filter.value.trim().toLowerCase();
  return Roster.fighters().filter(({ team, text }) =>
    `${team} ${text} ${faces.get(text)?.textContent ?? ""}`.toLowerCase().includes(wanted),
  );
}

/** @param {string} id */
function newCard(id) {
  const card = copyOfTemplate("box-set");
  const form = find(card, "form");
  const textInput = find(form, "textarea", HTMLTextAreaElement);
  const teamInput = find(form, "input", HTMLInputElement);
  const editButton = find(card, "[data-edit]");
  const stored = () => Roster.fighters().filter((set) => set.id === id);

  /** @param {boolean} isOpen */
  function showEditor(isOpen) {
    form.hidden = !isOpen;
    editButton.ariaExpanded = String(isOpen);
  }

  async function save() {
    const team = teamInput.value.trim();
    if (textInput.value === stored()[0]?.text) {
      Roster.rewrite(id, { team });
    } else {
      const { sets, warnings } = await readPaste(new Blob([textInput.value]));
      if (sets.length !== 1 || warnings.length) return report("warn", warnings.length ? warnings : [words.oneSet]);
      const edited = { text: sets[0].text, label: sets[0].label, team };
      // Another tab may have removed it meanwhile.
      if (!Roster.rewrite(id, edited)) Roster.add(edited);
    }
    showEditor(false);
  }

  editButton.addEventListener("click", () => {
    const [{ text, team }] = stored();
    if (form.hidden) [textInput.value, teamInput.value] = [text, team];
    showEditor(Boolean(form.hidden));
  });
  onClick(find(card, "[data-remove]"), () => remove(stored()));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(save);
  });
  for (const link of findAll(card, "[data-side]", HTMLAnchorElement)) link.hash = `load-${link.dataset.side}=${id}`;
  return card;
}

/** @param {Roster.Fighter} set */
function cardOf({ id, text, hp }) {
  const card = cards.get(id) ?? newCard(id);
  cards.set(id, card);
  find(card, "[data-face]").replaceChildren(faces.get(text)?.cloneNode(true) ?? element("pre", { textContent: text }));
  const state = find(card, "[data-state]");
  state.textContent = hp === 0 ? dataOf(state).fainted : hp ? `${state.dataset.hp}: ${hp}` : "";
  return card;
}

/**
 * @param {string} name
 * @param {Roster.Fighter[]} shown
 * @param {boolean} isParty
 */
function teamSection(name, shown, isParty) {
  const section = copyOfTemplate("box-team");
  find(section, "h3").textContent = name || words.unnamed;
  find(section, "[data-is-party]").hidden = !isParty;
  onClick(find(section, "[data-choose]"), () => {
    Roster.chooseParty(name);
    report("good", [words.party]);
  });
  for (const link of findAll(section, "a", HTMLAnchorElement)) link.hash = `team=${encodeURIComponent(name)}`;
  find(section, "ul").append(...shown.map(cardOf));
  return section;
}

/** @param {Removal} removal */
function removalRow({ id, at, places, replaced }) {
  const row = copyOfTemplate("box-removal");
  const titles = places.slice(0, PARTY_SIZE).map(({ set }) => Roster.fighterOf(set).title);
  const names = titles.join(", ") + (places.length > titles.length ? ` … (${places.length})` : "");
  const when = new Date(at).toLocaleString(document.documentElement.lang, { dateStyle: "short", timeStyle: "short" });
  find(row, "span").textContent = [names, replaced && words.older, when].filter(Boolean).join(" — ");
  onClick(find(row, "button"), () => restore(id));
  return row;
}

/** @param {Roster.Fighter[]} shown */
function drawTeams(shown) {
  const party = Roster.party();
  const partysTeam = party[0]?.team;
  const isPartyAsChosen = party.length > 0 && isSame(Roster.team(partysTeam), party);
  const drawn = [
    ...shown.filter(({ team }) => team === partysTeam),
    ...shown.filter(({ team }) => team !== partysTeam),
  ].slice(0, mostShown);
  const sections = [...new Set(drawn.map(({ team }) => team))].map((name) =>
    teamSection(
      name,
      drawn.filter(({ team }) => team === name),
      isPartyAsChosen && name === partysTeam,
    ),
  );
  const focused = document.activeElement;
  byId("box-teams").replaceChildren(...sections);
  if (focused instanceof HTMLElement && focused.isConnected) focused.focus({ preventScroll: true });
  fetchFaces(drawn);
}

function draw() {
  const [shown, total, removals, badges] = [shownSets(), Roster.fighters().length, Roster.removals(), Roster.badges()];
  drawTeams(shown);
  byId("box-count").textContent = shown.length < total ? `${shown.length} / ${total}` : String(total);
  for (const id of ["box-copy", "box-download", "box-clear"]) byId(id, HTMLButtonElement).disabled = !shown.length;
  byId("box-empty").hidden = total > 0;
  byId("box-more").hidden = shown.length <= mostShown;
  byId("box-removed").hidden = !removals.length;
  find(byId("box-removed"), "ul").replaceChildren(...removals.map(removalRow));
  gameChoice.value = Roster.game();
  for (const input of badgeInputs) input.checked = badges.includes(input.name);
}

/**
 * Until its face arrives, and for good if the server is away, a card shows the set's text.
 * @param {Roster.Fighter[]} sets
 */
async function fetchFaces(sets) {
  const texts = [...new Set(sets.map(({ text }) => text))].filter((text) => !faces.has(text)).slice(0, CARDS_AT_ONCE);
  if (!texts.length) return;
  for (const text of texts) faces.set(text, null);
  const drawn = await post(words.cards, JSON.stringify(texts)).catch(() => null);
  for (const [place, text] of texts.entries()) {
    if (!drawn) faces.delete(text);
    else if (drawn[place]) faces.set(text, element("template", { innerHTML: drawn[place] }).content);
  }
  if (drawn) draw();
}

byId("box-import").addEventListener("submit", async (event) => {
  event.preventDefault();
  const input = byId("box-paste", HTMLTextAreaElement);
  const button = find(byId("box-import"), "button", HTMLButtonElement);
  const text = input.value;
  button.disabled = true;
  await attempt(async () => {
    // A paste with warnings stays, since they name its lines.
    if ((await addPaste(new Blob([text]))) && input.value === text) input.value = "";
  });
  button.disabled = false;
});
byId("box-file").addEventListener("change", async () => {
  const input = byId("box-file", HTMLInputElement);
  const file = input.files?.[0];
  if (file) await attempt(() => addPaste(file));
  input.value = "";
});
byId("box-run").addEventListener("change", () => {
  const badges = badgeInputs.filter(({ checked }) => checked).map(({ name }) => name);
  attempt(() => Roster.setGameAndBadges({ game: gameChoice.value, badges }));
});
onClick(byId("box-more"), () => {
  mostShown += CARDS_AT_ONCE;
  draw();
});
onClick(byId("box-clear"), () => {
  const sets = shownSets();
  if (confirm(`${words.sure} (${sets.length})`)) remove(sets);
});
onClick(byId("box-forget"), () => confirm(words.forget) && Roster.forgetRemovals());
onClick(byId("box-copy"), async () => copy(await pasteOf(shownSets()), byId("box-copy")));
onClick(byId("box-download"), async () => download("box.txt", await pasteOf(shownSets())));
onClick(undoButton, () => restore(undoButton.value));
onClick(byId("box-dismiss"), () => byId("box-report").setAttribute("hidden", ""));
filter.addEventListener("input", draw);
Roster.onChange(draw);
addEventListener("pageshow", draw);
