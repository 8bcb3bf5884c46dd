// @ts-nocheck
// biome-ignore-all lint: not typed or linted until the three stores are one.
// The page of "My box": its teams as cards, and what can be done to them. See box.js for the store.
import * as Box from "./box.js";
import * as BoxImport from "./box-import.js";
import { copy } from "./clipboard.js";
import { byId } from "./dom.js";
import * as Fight from "./fight.js";

const on = (id, type, handle) => byId(id).addEventListener(type, handle);
const copyOf = (id) => byId(id).content.firstElementChild.cloneNode(true);
const words = byId("box").dataset;
const AT_ONCE = Number(words.cardsAtOnce);
const faces = new Map(); // The server's drawing of each set, by its text.
const cards = new Map(); // By identity, so that one that is being edited outlives a redrawing.
let most = AT_ONCE;

function shownSets(box) {
  const wanted = byId("box-filter").value.trim().toLowerCase();
  const wordsOf = (set) => `${set.team} ${set.text} ${faces.get(set.text)?.textContent ?? ""}`.toLowerCase();
  return wanted ? box.sets.filter((set) => wordsOf(set).includes(wanted)) : box.sets;
}

function report(tone, lines, removalId) {
  const items = lines.map((textContent) => Object.assign(document.createElement("li"), { textContent }));
  Object.assign(byId("box-report"), { className: tone, hidden: false }).firstElementChild.replaceChildren(...items);
  Object.assign(byId("box-undo"), { hidden: !removalId, value: removalId ?? "" });
}

/** Returns whether the browser stored it. */
function stored(change) {
  try {
    change();
    return true;
  } catch {
    report("bad", [words.full]);
    return false;
  }
}

function remove(ids) {
  if (!stored(() => Box.remove(ids))) return;
  report("accent", [`${words.removed}: ${ids.length}`], Box.read().removed[0]?.id);
  byId("box-undo").focus({ preventScroll: true });
}

const restore = (id) => stored(() => report("good", [`${words.restored}: ${Box.restore(id)}`]));

function newCard({ id }) {
  const item = copyOf("box-set");
  const form = item.querySelector("form");
  const [text, team] = form.elements;
  const now = () => Box.read().sets.find((set) => set.id === id);
  const edit = (isOpen) => (item.querySelector("[data-edit]").ariaExpanded = !(form.hidden = !isOpen));
  item.querySelector("[data-edit]").addEventListener("click", () => {
    if (form.hidden) [text.value, team.value] = [now().text, now().team];
    edit(form.hidden);
  });
  // The second click of a double click lands on the card that has moved into this one's place.
  item.querySelector("[data-remove]").addEventListener("click", ({ detail }) => detail < 2 && remove([id]));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { sets, warnings, problems } =
      text.value === now().text ? { sets: [now()], warnings: [] } : await BoxImport.read(new Blob([text.value]));
    if (sets?.length !== 1 || warnings.length)
      return report("warn", problems ?? (warnings.length ? warnings : [words.oneSet]));
    const changes = { text: sets[0].text, team: team.value.trim() };
    if (stored(() => Box.update((box) => Box.rewrite(box, [[box.sets.find((set) => set.id === id), changes]]))))
      edit(false);
  });
  return item;
}

function card(set, calculator) {
  if (!cards.has(set.id)) cards.set(set.id, newCard(set));
  const item = cards.get(set.id);
  const plain = Object.assign(document.createElement("pre"), { textContent: set.text });
  item.querySelector("[data-face]").replaceChildren(faces.get(set.text)?.cloneNode(true) ?? plain);
  const state = item.querySelector("[data-state]");
  state.textContent = set.hp === 0 ? state.dataset.fainted : set.hp ? `${state.dataset.hp}: ${set.hp}` : "";
  for (const link of item.querySelectorAll("[data-side]"))
    link.href = `${calculator}#load-${link.dataset.side}=${set.id}`;
  return item;
}

function teamSection(name, shown, box, calculator) {
  const section = copyOf("box-team");
  const party = box.sets.filter((set) => set.team === name).slice(0, 6);
  section.querySelector("h3").textContent = name || words.unnamed;
  section.querySelector("[data-is-party]").hidden = name !== box.party;
  section
    .querySelector("[data-choose]")
    .addEventListener("click", () => stored(() => Box.chooseParty(name)) && report("good", [words.party]));
  const own = {
    "a-team": Box.asPaste(party, { forFight: true, asTeam: true }),
    ...Object.fromEntries(box.badges.map((badge) => [`a-${badge}`, 1])),
  };
  for (const link of section.querySelectorAll("[data-page]")) link.href = Fight.address(link.dataset.page, own);
  section.querySelector("ul").append(...shown.map((set) => card(set, calculator)));
  return section;
}

function removal({ id, at, places, replaced }) {
  const item = copyOf("box-removal");
  const names =
    places
      .slice(0, 6)
      .map(({ set }) => Box.title(set))
      .join(", ") + (places.length > 6 ? ` … (${places.length})` : "");
  const when = new Date(at).toLocaleString(document.documentElement.lang, { dateStyle: "short", timeStyle: "short" });
  item.querySelector("span").textContent = [names, replaced && words.older, when].filter(Boolean).join(" — ");
  item.querySelector("button").addEventListener("click", ({ detail }) => detail < 2 && restore(id));
  return item;
}

function draw() {
  const box = Box.read();
  const shown = shownSets(box);
  const teams = new Map();
  const partyFirst = [...shown]
    .sort((one, other) => (other.team === box.party) - (one.team === box.party))
    .slice(0, most);
  for (const set of partyFirst) teams.set(set.team, [...(teams.get(set.team) ?? []), set]);
  const [calculator, focused] = [Fight.address("/calc/"), document.activeElement];
  byId("box-teams").replaceChildren(...[...teams].map(([name, sets]) => teamSection(name, sets, box, calculator)));
  if (focused.isConnected) focused.focus({ preventScroll: true });
  byId("box-count").textContent =
    shown.length < box.sets.length ? `${shown.length} / ${box.sets.length}` : shown.length;
  for (const id of ["box-copy", "box-download", "box-clear"]) byId(id).disabled = !shown.length;
  byId("box-empty").hidden = box.sets.length > 0;
  byId("box-more").hidden = shown.length <= most;
  byId("box-removed").hidden = !box.removed.length;
  byId("box-removed")
    .querySelector("ul")
    .replaceChildren(...box.removed.map(removal));
  byId("box-game").value = box.game;
  for (const badge of byId("box-run").querySelectorAll("input")) badge.checked = box.badges.includes(badge.name);
  fetchFaces(partyFirst);
}

// Until its face arrives, and for good if the server is away, a card shows the set's text.
async function fetchFaces(sets) {
  const texts = [...new Set(sets.map((set) => set.text))].filter((text) => !faces.has(text)).slice(0, AT_ONCE);
  if (!texts.length) return;
  for (const text of texts) faces.set(text, null);
  const drawn = await fetch(words.cards, { method: "POST", body: JSON.stringify(texts) })
    .then((reply) => reply.json())
    .catch(() => null);
  if (!Array.isArray(drawn)) return texts.forEach((text) => faces.delete(text));
  drawn.forEach(
    (innerHTML, place) =>
      innerHTML && faces.set(texts[place], Object.assign(document.createElement("template"), { innerHTML }).content),
  );
  draw();
}

/** Returns whether all of it went in. */
async function add(body) {
  const { sets, warnings, problems } = await BoxImport.read(body);
  if (problems) return report("bad", problems);
  let counts;
  if (!stored(() => (counts = BoxImport.merge(sets)))) return false;
  const lines = ["added", "replaced", "known"]
    .filter((kind) => kind === "added" || counts[kind])
    .map((kind) => `${words[kind]}: ${counts[kind]}`);
  report(warnings.length ? "warn" : "good", [...lines, ...warnings]);
  return !warnings.length;
}

const exported = () => Box.asPaste(shownSets(Box.read()));
on("box-import", "submit", async (event) => {
  event.preventDefault();
  const [text, button] = [byId("box-paste").value, event.submitter];
  button.disabled = true;
  // A paste with warnings stays, since they name its lines.
  if ((await add(new Blob([text]))) && byId("box-paste").value === text) byId("box-paste").value = "";
  button.disabled = false;
});
on("box-file", "change", async ({ target }) => {
  if (target.files[0]) await add(target.files[0]);
  target.value = "";
});
on("box-filter", "input", draw);
on("box-more", "click", () => ((most += AT_ONCE), draw()));
on("box-clear", "click", () => {
  const ids = shownSets(Box.read()).map(({ id }) => id);
  if (confirm(`${words.sure} (${ids.length})`)) remove(ids);
});
on("box-forget", "click", () => confirm(words.forget) && stored(() => Box.update((box) => (box.removed = []))));
on("box-copy", "click", ({ target }) => copy(exported(), target));
on("box-download", "click", () => {
  const href = URL.createObjectURL(new Blob([exported()], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: "box.txt" }).click();
});
on("box-undo", "click", ({ target }) => restore(target.value));
on("box-dismiss", "click", () => (byId("box-report").hidden = true));
on("box-run", "change", ({ currentTarget }) =>
  stored(() =>
    Box.update((box) => {
      box.game = byId("box-game").value;
      box.badges = [...currentTarget.querySelectorAll("input:checked")].map((badge) => badge.name);
    }),
  ),
);
document.addEventListener("box:changed", draw);
addEventListener("pageshow", draw);
