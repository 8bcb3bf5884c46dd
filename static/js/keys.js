// Single keys for what is done most. An element with `data-key` is pressed, or its input focused.
import { isField, maybeById, maybeFind } from "./dom.js";
import { local } from "./storage.js";

const OFF = "calcsite.keys-off";
const TYPED_IN = "input:not([type=checkbox], [type=radio]), textarea, select";

const areOff = () => Boolean(local.readText(OFF));

/**
 * The digits go by their place on the keyboard, since Shift makes other characters of them.
 * @param {KeyboardEvent} event
 */
function targetOf({ key, code, shiftKey }) {
  const digit = code.match(/^(?:Digit|Numpad)([1-6])$/)?.[1];
  if (digit) return maybeById(`${shiftKey ? "b" : "a"}-seat${digit}`);
  return key.length === 1 && maybeFind(document, `[data-key="${CSS.escape(key)}"]`);
}

document.addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (isField(event.target) && event.target.matches(TYPED_IN)) {
    if (event.key === "Escape") event.target.blur();
    return;
  }
  const target = !areOff() && targetOf(event);
  if (!target) return;
  event.preventDefault();
  if (target.matches("a, button")) target.click();
  else target.querySelector("input")?.focus();
});

const toggle = maybeById("keys-on", HTMLInputElement);
if (toggle) {
  toggle.checked = !areOff();
  toggle.addEventListener("change", () => local.writeText(OFF, toggle.checked ? "" : "1"));
}
