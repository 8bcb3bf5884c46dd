// The sequence's buttons edit the Steps input at once. Sent as buttons, a tap would be lost whenever
// the next one replaced its request.
import { byId, closest, findAll } from "./dom.js";

document.addEventListener("click", (event) => {
  const button = closest(event.target, "button[name=add], button[name=remove]", HTMLButtonElement);
  if (!button) return;
  event.preventDefault();
  const input = byId("steps", HTMLInputElement);
  const steps = input.value.split(/[\s,;]+/).filter(Boolean);
  const row = button.closest("tr");
  if (button.name === "add") {
    steps.push(button.value);
  } else if (row?.parentElement) {
    // Rows that were removed since the last reply are hidden, and no longer count.
    steps.splice(findAll(row.parentElement, "tr:not([hidden])").indexOf(row), 1);
    row.hidden = true;
  }
  input.value = steps.join(",");
  htmx.trigger(input.form, "refresh");
});
