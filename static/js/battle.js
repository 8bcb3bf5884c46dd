// What battle pages need beyond htmx: leaving a live form, focus, a lost connection, and the advice's switch.

import { copy } from "./clipboard.js";
import { byId, closest, maybeById, maybeFind } from "./dom.js";
import { session } from "./storage.js";

const ADVICE_KEY = `calcsite.advice.${location.pathname}`;

// A live form keeps its submissions for htmx; this button really posts it.
addEventListener("submit", (event) => event.submitter?.matches("[data-leaves]") && event.stopPropagation(), true);

// The second click of a double click would land on the next turn's buttons.
addEventListener(
  "click",
  (event) => {
    if (event.detail > 1 && closest(event.target, ".choices button, .switches button, [data-leaves]"))
      event.preventDefault();
  },
  true,
);

// A page that answers a refused start takes the address that it can be loaded from again.
const canonical = maybeFind(document, "link[rel=canonical]", HTMLLinkElement);
if (canonical) history.replaceState(null, "", canonical.href);

// Advice that was asked for stays on, in this tab, until it is hidden.
function remembered(change = {}) {
  const wishes = { ...session.read(ADVICE_KEY), ...change };
  session.write(ADVICE_KEY, wishes);
  return wishes;
}

/** @type {Node} What the panel held before the advice came. */
let adviceButton;

function offerAdvice() {
  const wishes = remembered();
  if (!maybeById("advice-start")) return;
  adviceButton = byId("advice").cloneNode(true);
  const items = maybeById("items", HTMLInputElement);
  if (items && !items.closest("form.live")) items.checked = Boolean(wishes.items);
  // A player who follows a save state has their hands on the game.
  const isWanted = wishes.on ?? maybeById("mid_battle", HTMLInputElement)?.value;
  const firstPart = maybeById("first-advice", HTMLTemplateElement);
  firstPart?.remove();
  if (!isWanted) return;
  if (!firstPart) return byId("advice-start").click();
  byId("advice").replaceWith(firstPart.content);
  htmx.process(byId("advice"));
}

function resetAdvice() {
  htmx.trigger(byId("advice"), "htmx:abort");
  byId("advice").replaceWith(adviceButton);
  htmx.process(adviceButton);
  offerAdvice();
}

document.addEventListener("change", ({ target }) => {
  const items = closest(target, "#items", HTMLInputElement);
  if (!items || items.closest("form.live")) return;
  remembered({ items: items.checked });
  resetAdvice();
});

document.addEventListener(
  "click",
  async (event) => {
    const button = closest(event.target, "button");
    if (button?.id === "advice-start") remembered({ on: true });
    else if (button?.matches("[data-no-advice]")) {
      remembered({ on: false });
      resetAdvice();
    } else if (button?.matches("[data-copy-address]")) {
      await copy(location.href, button);
    }
  },
  true,
);

// On a phone the buttons are far below what the turn did.
function showTheTurn() {
  const setup = maybeById("setting-up", HTMLDetailsElement);
  if (setup && (byId("steps", HTMLInputElement).value || maybeById("search"))) setup.open = false;
  const heading = maybeById("next");
  const isAbove = byId("scene").getBoundingClientRect().top < 0;
  const isBelow = (heading ?? byId("scene")).getBoundingClientRect().top > innerHeight / 2;
  if (isAbove || isBelow) byId("scene").scrollIntoView();
  if (document.activeElement === document.body) heading?.focus({ preventScroll: true });
}

let hasChosen = false;
addEventListener(
  "submit",
  ({ submitter }) => (hasChosen = Boolean(submitter?.closest(".choices:not(.line), #find-plan"))),
  true,
);

// Each part of a search replaces its panel, which would close a fold that the visitor has opened.
let openFold = "";
document.addEventListener(
  "htmx:beforeSwap",
  () => (openFold = maybeFind(document, "[data-stays-open][open]")?.id ?? ""),
);
document.addEventListener("htmx:afterSwap", () => maybeById(openFold)?.setAttribute("open", ""));

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (!(target instanceof Element && target.matches("#scene, #results")) || !maybeById("scene")) return;
  if (maybeById("offline")) byId("offline").hidden = true;
  if (maybeById("spoken")) byId("spoken").textContent = byId("latest").textContent;
  if (hasChosen) showTheTurn();
  hasChosen = false;
  offerAdvice();
});
addEventListener(maybeById("first-advice") ? "DOMContentLoaded" : "load", offerAdvice);

for (const failure of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
  document.addEventListener(failure, ({ target }) => {
    if (closest(target, "#scene") && maybeById("offline")) byId("offline").hidden = false;
  });
}
