// Single keys for what is done most. An element with `data-key` is pressed, or its input focused.
(() => {
  "use strict";
  const OFF = "calcsite.keys-off";
  const byId = (id) => document.getElementById(id);
  const TYPED_IN = "input:not([type=checkbox], [type=radio]), textarea, select";

  function areOff() {
    try {
      return Boolean(localStorage.getItem(OFF));
    } catch {
      return false;
    }
  }

  // The digits go by their place on the keyboard, since Shift makes other characters of them.
  function targetOf({ key, code, shiftKey }) {
    const digit = code.match(/^(?:Digit|Numpad)([1-6])$/)?.[1];
    if (digit) return byId(`${shiftKey ? "b" : "a"}-seat${digit}`);
    return key.length === 1 && document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  }

  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.matches(TYPED_IN)) {
      if (event.key === "Escape") event.target.blur();
      return;
    }
    const target = !areOff() && targetOf(event);
    if (!target) return;
    event.preventDefault();
    if (target.matches("a, button")) target.click();
    else target.querySelector("input").focus();
  });

  if (byId("keys-on")) {
    byId("keys-on").checked = !areOff();
    byId("keys-on").addEventListener("change", ({ target }) => localStorage.setItem(OFF, target.checked ? "" : "1"));
  }
})();
