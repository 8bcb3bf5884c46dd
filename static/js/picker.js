// Turns each input with `data-list` into a combobox. Without this script it is a plain text input,
// and the server reads the name. Slugs listed in the nearest `data-first`, or that start with the
// input's `data-prefer`, are offered before the rest.
(() => {
  "use strict";
  const MOST_SHOWN = 80;
  const lists = new Map();
  const listbox = document.createElement("ul");
  let input = null; // the picker that has the focus
  let options = [];
  let shown = [];
  let active = -1;
  let uncommitted = false; // text was typed that the form has not been told of

  Object.assign(listbox, { id: "picker-options", className: "options", role: "listbox" });

  const plain = (text) =>
    text.replace("♀", " f").replace("♂", " m").normalize("NFKD").toLowerCase();
  const fold = (text) => plain(text).replace(/[^\p{L}\p{N}]/gu, "");
  const words = (text) => plain(text).split(/[\s,()/-]+/).map(fold).filter(Boolean);

  function load(url) {
    if (!lists.has(url)) {
      const toOption = ([slug, text, hint, english]) => ({
        slug, text, hint,
        keys: [fold(text), fold(english)],
        words: words(`${text} ${english} ${hint}`),
      });
      const loading = fetch(url).then((reply) => reply.json()).then((rows) => rows.map(toOption));
      lists.set(url, loading.catch(() => (lists.delete(url), [])));
    }
    return lists.get(url);
  }

  function search(text) {
    const query = fold(text);
    const typedWords = words(text);
    const first = new Set(input.closest("[data-first]")?.dataset.first.split(" "));
    const isFirst = ({ slug }) => first.has(slug) || slug.startsWith(input.dataset.prefer || " ");
    const closeness = ({ keys, words: own }) => {
      if (query && keys.includes(query)) return 0;
      if (keys.some((key) => key.startsWith(query))) return 2;
      if (keys.some((key) => key.includes(query))) return 4;
      return typedWords.every((word) => own.some((each) => each.startsWith(word))) ? 6 : Infinity;
    };
    return options
      .map((option) => ({ ...option, first: isFirst(option) }))
      .map((option) => ({ ...option, rank: closeness(option) + (option.first ? 0 : 1) }))
      .filter((option) => option.rank < Infinity)
      .sort((one, other) => one.rank - other.rank)
      .slice(0, Math.max(MOST_SHOWN, first.size));
  }

  function open(text) {
    shown = search(text);
    const items = shown.map((option, index) => {
      const item = Object.assign(document.createElement("li"), { role: "option" });
      item.id = `picker-option-${index}`;
      item.classList.toggle("first", option.first);
      item.append(option.text, Object.assign(document.createElement("small"), { textContent: option.hint }));
      return item;
    });
    const nothing = Object.assign(document.createElement("li"), { role: "option", ariaDisabled: "true" });
    nothing.textContent = document.body.dataset.noMatch;
    listbox.replaceChildren(...(items.length ? items : [nothing]));
    listbox.ariaLabel = input.labels[0]?.textContent ?? input.ariaLabel;
    input.after(listbox);
    listbox.scrollTop = 0;
    input.ariaExpanded = "true";
    input.setAttribute("aria-controls", listbox.id);
    activate(fold(text) && shown.length ? 0 : -1);
  }

  function close() {
    listbox.remove();
    active = -1;
    input.ariaExpanded = "false";
    input.removeAttribute("aria-controls");
    input.removeAttribute("aria-activedescendant");
  }

  function activate(index) {
    listbox.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
    active = index;
    if (index < 0) return input.removeAttribute("aria-activedescendant");
    const item = listbox.children[index];
    item.ariaSelected = "true";
    item.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", item.id);
  }

  function commit() {
    uncommitted = false;
    input.dispatchEvent(new CustomEvent("input", { bubbles: true, detail: "picked" }));
  }

  function choose(index) {
    input.value = shown[index].text;
    close();
    commit();
  }

  // A whole name counts at once; part of one waits, so that it is not reported as a mistake.
  function followTyping() {
    open(input.value);
    const isWhole = shown[0]?.rank < 2 || (!input.value && !("always" in input.dataset));
    if (isWhole || !shown.length) commit();
  }

  document.addEventListener("focusin", async ({ target }) => {
    if (!target.dataset?.list) return;
    [input, options, uncommitted] = [target, [], false];
    target.select();
    const loaded = await load(target.dataset.list);
    if (input !== target) return;
    options = loaded;
    if (uncommitted) followTyping();
  });

  document.addEventListener("focusout", ({ target }) => {
    if (target !== input) return;
    if (uncommitted && active >= 0 && shown.length === 1) choose(active);
    else if (uncommitted) commit();
    close();
    input = null;
  });

  document.addEventListener("input", (event) => {
    if (event.target !== input || event.detail === "picked") return;
    event.stopPropagation();
    uncommitted = true;
    if (options.length) followTyping();
  }, true);

  document.addEventListener("click", async ({ target }) => {
    if (target !== input || listbox.isConnected) return;
    options = await load(target.dataset.list);
    if (target === input && !listbox.isConnected) open(uncommitted ? input.value : "");
  });

  document.addEventListener("keydown", (event) => {
    if (event.target !== input) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      if (!listbox.isConnected) open("");
      const from = active < 0 && step < 0 ? 0 : active;
      if (shown.length) activate((from + step + shown.length) % shown.length);
    } else if (event.key === "Enter" && active >= 0) choose(active);
    else if (event.key === "Escape" && listbox.isConnected) {
      close();
      if (uncommitted) commit();
    } else {
      if (event.key === "Tab" && active >= 0) choose(active);
      return;
    }
    event.preventDefault();
  });

  listbox.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus
  listbox.addEventListener("click", ({ target }) => {
    const index = [...listbox.children].indexOf(target.closest("li"));
    if (shown[index]) choose(index);
  });

  function enhance(root) {
    for (const each of root.querySelectorAll("input[data-list]:not([role])")) {
      Object.assign(each, { role: "combobox", ariaExpanded: "false", ariaAutoComplete: "list" });
    }
  }
  enhance(document);
  document.addEventListener("htmx:load", ({ target }) => enhance(target));
})();
