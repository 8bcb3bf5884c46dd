// Django's autocomplete replaces a <select> with an element that has no name for screen readers.
import { findAll } from "./dom.js";

function nameAutocompletes() {
  for (const select of findAll(document, "select.admin-autocomplete", HTMLSelectElement)) {
    const shown = select.nextElementSibling?.querySelector("[role=combobox]");
    const name = select.getAttribute("aria-label") ?? select.labels[0]?.textContent;
    if (!shown || !name) continue;
    shown.removeAttribute("aria-labelledby");
    shown.setAttribute("aria-label", name);
    shown.querySelector("[role=textbox]")?.setAttribute("aria-label", name);
  }
}

// After the autocomplete's own handlers for the same events.
addEventListener("load", () => setTimeout(nameAutocompletes));
document.addEventListener("formset:added", () => setTimeout(nameAutocompletes));

// A refused form shows that it has kept the picture.
document.querySelector(".dex-picture img")?.closest("details")?.setAttribute("open", "");
