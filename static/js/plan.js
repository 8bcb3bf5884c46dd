// The search for a plan replaces its panel about once a second. This keeps that from getting in the way.
import { setAddress } from "./address.js";
import { byId, dataOf, maybeById, maybeFind } from "./dom.js";

let isPressing = false;
/** @type {(() => void) | undefined} A part that came during a press, which it would have swallowed. */
let heldBack;

/** The visitor has changed something, so new results are on their way. */
const isOutdated = () => Boolean(maybeFind(document, "#hidden-inputs.htmx-request"));

// The press that opens a context menu is never released.
addEventListener("pointerdown", ({ button }) => (isPressing = button === 0), true);
for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, () => {
    isPressing = false;
    setTimeout(heldBack ?? (() => {}));
    heldBack = undefined;
  });
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { target, xhr } = detail;
  if (target.id !== "search" || !detail.shouldSwap || !(isPressing || isOutdated())) return;
  detail.shouldSwap = false;
  heldBack = () => {
    if (target.isConnected && !isOutdated()) htmx.swap(target, xhr.responseText, { swapStyle: "outerHTML" }, {});
  };
  if (!isPressing) heldBack = undefined;
});

// The form and the link follow the plan that is shown, so that it can be followed, shared or reloaded.
document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target !== maybeById("search")) return;
  const { plan, address } = dataOf(byId("search"));
  byId("a-plan", HTMLInputElement).value = plan;
  if (address) setAddress(address);
});
