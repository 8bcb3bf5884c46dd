// Keeps the plan of this tab's fight. Its search replaces its panel about once a second, which must not
// get in the visitor's way.
import { setAddress } from "./address.js";
import { byId, dataOf, maybeById, maybeFind } from "./dom.js";
import { session } from "./storage.js";

const KEY = "calcsite.plan";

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
  keepPlan();
});

/** Who is on each side, by place. A plan goes by places, so it means nothing for other line-ups. */
const lineUps = () => maybeById("line-ups", HTMLDataElement)?.value;

function keepPlan() {
  if (lineUps()) session.write(KEY, { lineUps: lineUps(), plan: byId("a-plan", HTMLInputElement).value });
}

/** @param {string} plan */
function takePlan(plan) {
  const input = byId("a-plan", HTMLInputElement);
  input.value = plan;
  htmx.trigger(input.form, "refresh");
}

document.addEventListener("live:updated", ({ detail }) => {
  const kept = session.read(KEY);
  if (detail.refused) return;
  const isForOthers = kept?.plan && kept.lineUps !== lineUps() && kept.plan === byId("a-plan", HTMLInputElement).value;
  if (isForOthers) takePlan("");
  keepPlan();
});

// The fight's other pages know nothing of the plan, so their links come back without it.
addEventListener("load", () => {
  const kept = session.read(KEY);
  if (byId("a-plan", HTMLInputElement).value) keepPlan();
  else if (kept?.plan && kept.lineUps === lineUps()) takePlan(kept.plan);
});
