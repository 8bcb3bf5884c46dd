// The browser's half of a live page (see dex/web/live.py). It never computes a result: it sends
// the form, marks errors, applies the server's patch, and says when what is shown is out of date.
(() => {
  "use strict";
  const MAX_LINK_LENGTH = 7500;
  const LATE_AFTER_MS = 250;
  const liveForm = (event) => event.detail.requestConfig?.elt.closest("form.live");
  const byId = (id) => document.getElementById(id);
  const valueOf = (input) => (input.type === "checkbox" ? String(+input.checked) : input.value);
  const isDefault = (input) => ["", input.dataset.default].includes(valueOf(input));
  let sent = new Map(); // each input's value when the latest request left
  let unfolded = new Map(); // which folds of the results are open, across a swap

  document.addEventListener("htmx:configRequest", ({ detail }) => {
    const form = detail.elt;
    if (!form.matches("form.live")) return;
    // The form has hx-params="none": htmx would send every default, and add the button that has the
    // focus to every request.
    const submitter = detail.triggeringEvent?.submitter;
    sent = new Map();
    for (const input of form.elements) {
      if (!input.name || input.disabled || input.type === "submit") continue;
      sent.set(input, input.value);
      if (input.type === "radio" ? !input.checked : isDefault(input) && !("always" in input.dataset)) continue;
      if (input.type === "checkbox" && !input.checked) continue;
      // A name that is half typed is not sent along with a change elsewhere.
      const text = "typing" in input.dataset ? input.dataset.before : input.value;
      if (text || "always" in input.dataset) detail.formData.append(input.name, text);
    }
    if (submitter?.name) detail.formData.set(submitter.name, submitter.value);
    if (new URLSearchParams(detail.formData).toString().length > MAX_LINK_LENGTH) {
      detail.verb = "post";
      detail.useUrlParams = false;
      detail.headers["Content-Type"] = "application/x-www-form-urlencoded";
    }
  });

  // The results dim only while a reply is late, so that a quick one costs no drawing.
  let lateness = null;
  for (const type of ["htmx:beforeSend", "htmx:afterRequest"]) {
    document.addEventListener(type, (event) => {
      const form = event.detail.elt;
      if (!form.matches("form.live")) return;
      clearTimeout(lateness);
      if (type === "htmx:beforeSend") lateness = setTimeout(() => form.classList.add("slow"), LATE_AFTER_MS);
      else if (form.matches(".slow")) form.classList.remove("slow");
    });
  }

  function markRuleSet() {
    const form = document.querySelector("form.live");
    const rules = form?.elements.rules?.value;
    if (rules && form.dataset.ruleSet !== rules) form.dataset.ruleSet = rules;
  }
  document.addEventListener("input", ({ target }) => target.name === "rules" && markRuleSet());

  document.addEventListener("htmx:beforeSwap", (event) => {
    if (!liveForm(event)) return;
    const folds = document.querySelectorAll("#results details[id]");
    unfolded = new Map([...unfolded, ...[...folds].map((fold) => [fold.id, fold.open])]);
  });

  document.addEventListener("htmx:afterSwap", (event) => {
    const form = liveForm(event);
    if (!form || !["results", "notices"].includes(event.target.id)) return;
    const refused = event.target.id === "notices";
    if (!refused && byId("notices").hasChildNodes()) byId("notices").replaceChildren();
    markStale(refused);
    for (const [id, open] of unfolded) if (byId(id)) byId(id).open = open;
    for (const holder of event.target.querySelectorAll("[data-patch]")) {
      applyPatch(JSON.parse(holder.dataset.patch));
      holder.remove();
    }
    for (const holder of event.target.querySelectorAll("[data-region]")) drawRegion(holder);
    markErrors(form);
    markRuleSet();
    summariseFolds();
    form.dispatchEvent(new CustomEvent("live:updated", { bubbles: true, detail: { refused } }));
  });

  for (const failure of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
    document.addEventListener(failure, (event) => {
      const form = liveForm(event);
      if (form) showFailure(form, event.detail.xhr);
    });
  }

  function showFailure(form, xhr) {
    const explained = xhr.status < 504 && xhr.getResponseHeader("Content-Type")?.includes("plain");
    const notice = Object.assign(document.createElement("p"), { className: "notice bad" });
    const retry = Object.assign(document.createElement("button"), { type: "button" });
    retry.textContent = form.dataset.retry;
    retry.addEventListener("click", () => htmx.trigger(form, "refresh"));
    notice.append(form.dataset.offline, " ", explained ? xhr.responseText : "", " ", retry);
    byId("notices").replaceChildren(notice);
    markStale(true);
  }

  // The links in stale results hold the last good state, and would drop what was typed since.
  function markStale(isStale) {
    byId("results").classList.toggle("stale", isStale);
    byId("results").closest("form").classList.toggle("out-of-date", isStale);
    if (isStale) for (const link of byId("results").querySelectorAll("a")) link.inert = true;
  }

  function applyPatch(patch) {
    for (const [id, changes] of Object.entries(patch)) {
      const element = byId(id);
      if (!element) continue;
      for (const [key, value] of Object.entries(changes)) {
        if (key.startsWith("data-")) element.setAttribute(key, value);
        else if (key === "value") setValue(element, value);
        else if (element[key] !== value) element[key] = value;
      }
    }
  }

  const drawn = new Map(); // the HTML that each region last got

  function drawRegion(holder) {
    const [region, html] = [byId(holder.dataset.region), holder.innerHTML];
    if (region && (drawn.get(region) !== html || region.id === "carried")) {
      const focused = document.activeElement;
      drawn.set(region, html);
      region.replaceChildren(holder.content);
      if (!focused.isConnected) byId(focused.id)?.focus({ preventScroll: true });
    }
    holder.remove();
  }

  function setValue(element, value) {
    if (element.matches("[role=radiogroup]")) {
      for (const radio of element.querySelectorAll("input")) radio.checked = radio.value === value;
      return;
    }
    const typedSince = sent.has(element) && sent.get(element) !== element.value;
    if (typedSince || "typing" in element.dataset || String(element.value) === value) return;
    element.value = value;
    if (element === document.activeElement) element.select?.();
  }

  function markErrors(form) {
    for (const message of form.querySelectorAll(".error")) message.remove();
    for (const input of form.querySelectorAll("[aria-invalid]")) {
      input.removeAttribute("aria-invalid");
      input.removeAttribute("aria-describedby");
    }
    for (const item of document.querySelectorAll("#notices [data-field]")) {
      const input = byId(item.dataset.field);
      const holder = input?.closest(".field, .group");
      if (!holder) continue;
      const message = Object.assign(document.createElement("p"), { className: "error" });
      message.id = `${input.id}-error`;
      message.textContent = (holder.matches(".field") ? item.lastElementChild : item).textContent;
      holder.append(message);
      input.setAttribute("aria-invalid", "true");
      input.setAttribute("aria-describedby", message.id);
      input.closest("details")?.setAttribute("open", "");
    }
  }

  function summariseFolds() {
    for (const summary of document.querySelectorAll(".fold > summary > .set")) {
      const inputs = summary.closest("details").querySelectorAll("input[name], select[name]");
      const isFirst = (radio) => radio === radio.closest("[role=radiogroup]")?.querySelector("input");
      const isSet = (input) =>
        input.type === "radio" ? input.name === "rules" && input.checked && !isFirst(input) : input.type !== "hidden" && !isDefault(input);
      const text = [...inputs].filter(isSet).map(describe).join(", ");
      if (summary.textContent !== text) summary.textContent = text;
    }
  }

  function describe(input) {
    const label = (input.labels[0]?.textContent ?? input.ariaLabel).trim();
    if (["checkbox", "radio"].includes(input.type)) return label;
    return `${label} ${input.selectedOptions?.[0].textContent ?? input.value}`;
  }

  // Numbers are text inputs, so that the server sees what was typed; the arrow keys still step.
  document.addEventListener("keydown", (event) => {
    const input = event.target;
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step || !input.dataset?.range) return;
    const [low, high] = input.dataset.range.split(" ").map(Number);
    const current = parseInt(input.value || input.placeholder, 10) || 0;
    input.value = Math.max(low, Math.min(high, current + step * (event.shiftKey ? 10 : 1)));
    input.dispatchEvent(new Event("input", { bubbles: true }));
    event.preventDefault();
  });

  document.addEventListener("click", async (event) => {
    const button = event.target.closest("[data-copy]");
    if (!button) return;
    const source = byId(button.dataset.copy);
    await copyText(source.value ?? source.textContent);
    flash(button, document.body.dataset.copied);
  });

  // On a narrow screen, a new answer that is out of view is repeated at the foot of the window.
  const peek = Object.assign(document.createElement("a"), { className: "peek", href: "#results", hidden: true });
  const watcher = new IntersectionObserver((entries) => (peek.hidden = entries.at(-1).isIntersecting));
  document.addEventListener("live:updated", ({ target, detail }) => {
    const answer = !detail.refused && byId("results").querySelector(".headline, [data-answer]");
    watcher.disconnect();
    peek.hidden = true;
    if (!answer) return;
    peek.textContent = answer.textContent;
    if (!peek.isConnected) target.after(peek);
    watcher.observe(answer);
  });

  // A fold that drops down over the page closes when the visitor turns to something else.
  for (const type of ["click", "focusin", "keydown"]) {
    document.addEventListener(type, ({ target, key }) => {
      for (const menu of document.querySelectorAll("details.menu[open]")) {
        if (type === "keydown" ? key === "Escape" : !menu.contains(target)) menu.open = false;
      }
    });
  }

  document.querySelector("form.language").addEventListener("submit", ({ target }) => {
    target.elements.next.value = location.pathname + location.search;
  });

  document.documentElement.classList.add("js");
  summariseFolds();
  // On a phone the row of pages scrolls sideways.
  const current = document.querySelector(".pages [aria-current]");
  if (current) current.parentElement.scrollLeft = current.offsetLeft - 80;
})();

async function copyText(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // The clipboard API is missing on plain HTTP, such as a home network.
  const holder = Object.assign(document.createElement("textarea"), { value: text, className: "visually-hidden" });
  document.activeElement.after(holder);
  holder.select();
  document.execCommand("copy");
  holder.remove();
}

/** Shows a word on a button for a moment. */
function flash(button, word) {
  button.dataset.label ??= button.textContent;
  button.textContent = word;
  setTimeout(() => (button.textContent = button.dataset.label), 1500);
}
