// The planner's record. Whatever takes it off the page, it is kept, and the page offers it back.
import { byId, closest, dataOf, element, find, findAll, isField, maybeById } from "./dom.js";
import { hasARun, leaveFought } from "./fought.js";
import { inThisGame, withPack } from "./pack.js";
import { local } from "./storage.js";

const KEY = inThisGame("calcsite.records");
const MOST_KEPT = 5;
const MAX_LINK_LENGTH = 7500;

/**
 * @typedef {object} KeptRecord
 * @property {string} fight The query of the fight that it began with.
 * @property {string} query The whole page's.
 * @property {string} title
 * @property {boolean} isLeft Whether the visitor has started afresh, or it is over.
 * @property {boolean} isOver
 */

const form = find(document, "form.live", HTMLFormElement);
const fight = byId("fight").dataset;
const notice = byId("put-aside");
/** @type {string | undefined} The fight whose record the page last showed. */
let recordedFight;
/** @type {string | undefined} The page's steps when it was opened, until they change. */
let openedOn;

/** @returns {KeptRecord[]} The latest first. */
const kept = () => local.read(KEY) ?? [];
const ofThisFight = () => kept().find((each) => each.fight === fight.query);
/** @param {string | undefined} query */
const stepsIn = (query) => new URLSearchParams(query).get("steps") ?? "";
const onOffer = () => ofThisFight() ?? kept().find((each) => !each.isOver);

/**
 * @param {string | undefined} query A fight's.
 * @param {KeptRecord[]} records They take the place of its record.
 */
function replace(query, records) {
  local.write(KEY, [...records, ...kept().filter((each) => each.fight !== query)].slice(0, MOST_KEPT));
}

/** A team too long for a link has only a key there, so its text is taken from the form. */
function pageQuery() {
  const params = new URLSearchParams(`${fight.query}&${fight.pageQuery}`);
  for (const [name, value] of [...params]) {
    const input = value.startsWith("kept.") && maybeById(name);
    if (isField(input)) params.set(name, input.value);
  }
  return String(params);
}

/** @param {KeptRecord} record */
function open({ query }) {
  if (query.length <= MAX_LINK_LENGTH) return location.replace(withPack(`${location.pathname}?${query}`));
  const poster = element("form", { method: "post", action: withPack(location.pathname) });
  for (const [name, value] of new URLSearchParams(query))
    poster.append(element("input", { type: "hidden", name, value }));
  document.body.append(poster);
  poster.submit();
}

function keep() {
  const about = maybeById("record-title", HTMLDataElement);
  if (!about || fight.query === undefined) return;
  const own = ofThisFight();
  if (openedOn !== stepsIn(fight.pageQuery)) openedOn = undefined;
  // The Back button, an older tab or a record too long for its link can show a past moment.
  const isBehind = own && openedOn && !stepsIn(fight.pageQuery).startsWith(stepsIn(own.query));
  const isRecording = about.dataset.hasBegun && !isBehind;
  if (isRecording) {
    replace(recordedFight, []); // An edit of a team does not make it another record.
    const isOver = Boolean(about.dataset.isOver);
    replace(fight.query, [{ fight: fight.query, query: pageQuery(), title: about.value, isLeft: isOver, isOver }]);
  } else if (own && !own.isLeft && !isBehind) replace(fight.query, [{ ...own, isLeft: true }]);
  recordedFight = isRecording ? fight.query : undefined;
  const offered = isRecording ? undefined : onOffer();
  notice.hidden = !offered;
  find(notice, "b").textContent = offered?.title ?? "";
  for (const each of findAll(form, "#to-my-run, #to-my-run-note")) each.hidden = !hasARun();
}

// A list waits for its button. The foe's bar is sent only once it has been moved and let go.
addEventListener(
  "input",
  (event) => {
    if (closest(event.target, "[data-waits]")) event.stopPropagation();
  },
  true,
);
form.addEventListener("change", ({ target }) => {
  const bar = closest(target, "[type=range][data-name]", HTMLInputElement);
  if (!bar) return;
  Object.assign(bar, { name: dataOf(bar).name, value: Math.max(1, bar.valueAsNumber) });
  htmx.trigger(form, "refresh");
});

// Until the reply comes, the ending's links hold the old HP, a typed HP would cancel a click, and
// any other click would cancel a switch.
/** @type {HTMLElement[]} */
let heldBack = [];
form.addEventListener("htmx:beforeSend", ({ target, detail }) => {
  if (target !== form) return;
  const clicked = detail.requestConfig.triggeringEvent?.submitter;
  const parts = [".ending"];
  if (clicked?.matches("[name]")) parts.push(".gauge input");
  if (clicked?.closest(".switches")) parts.push("#scene .choices", ".switches button");
  heldBack = findAll(form, parts.join()).filter((each) => each !== clicked);
  for (const each of heldBack) each.inert = true;
});
form.addEventListener("htmx:afterRequest", ({ target }) => {
  if (target === form) for (const each of heldBack) each.inert = false;
});
addEventListener("focusin", ({ target }) => closest(target, ".gauge .number", HTMLInputElement)?.select());

form.addEventListener("click", ({ target }) => {
  const [button, offered] = [closest(target, "button, a"), onOffer()];
  if (button?.id === "to-my-run") leaveFought(dataOf(button).fought);
  else if (button?.id === "resume" && offered) open(offered);
  else if (button?.id === "forget-record") {
    replace(offered?.fight, []);
    keep();
  }
});
form.addEventListener("live:updated", ({ detail }) => detail.refused || keep());

// The planner's tab, from any page of the same fight, comes back to the record.
addEventListener("pageshow", () => {
  const own = ofThisFight();
  openedOn = stepsIn(fight.pageQuery);
  const isBare = !openedOn && fight.query !== "";
  if (own && !own.isLeft && isBare && document.referrer.startsWith(location.origin)) open(own);
  else keep();
});
