// "My box": the visitor's sets, kept in this browser only, and the controls that use it.
// Stored under one key as {version: 1, sets: [{text, team, format?}], game, badges}; `text` is a paste.
const Box = (() => {
  "use strict";
  const KEY = "calcsite.box";
  const EMPTY = { version: 1, sets: [], game: "", badges: [] };

  function read() {
    try {
      return { ...structuredClone(EMPTY), ...JSON.parse(localStorage.getItem(KEY)) };
    } catch {
      return structuredClone(EMPTY);
    }
  }

  /** Reads, changes and writes in one go, so that another tab's sets are not lost. Throws when full. */
  function update(change) {
    const box = read();
    change(box);
    localStorage.setItem(KEY, JSON.stringify(box));
    document.dispatchEvent(new Event("box:changed"));
  }

  function title({ text }) {
    const name = text.split("\n")[0].replace(/ @ [^@]*$/, "");
    return `${name} · ${text.match(/^Level: (\d+)$/m)?.[1] ?? 100}`;
  }

  function asPaste(sets) {
    let last = "";
    return sets.map(({ text, team, format }) => {
      const heading = format ? `[${format}] ${team}` : team;
      const header = heading === last ? "" : `=== ${heading} ===\n\n`;
      last = heading;
      return header + text;
    }).join("\n");
  }

  addEventListener("storage", () => document.dispatchEvent(new Event("box:changed")));
  return { read, update, title, asPaste };
})();

(() => {
  "use strict";
  const byId = (id) => document.getElementById(id);
  const all = (selector) => document.querySelectorAll(selector);
  const form = document.querySelector("form.live");
  if (!form) return;
  const refresh = () => htmx.trigger(form, "refresh");

  function listBox() {
    const { sets, game } = Box.read();
    const fill = (select, options) => {
      select.replaceChildren(select.options[0], ...options);
      select.disabled = !sets.length;
    };
    for (const select of all("[data-box-load]")) {
      fill(select, sets.map((set, index) => new Option(Box.title(set), index)));
    }
    const teams = [...new Set(sets.map((set) => set.team))].filter(Boolean);
    for (const select of all("[data-box-team]")) {
      fill(select, [new Option(select.dataset.all, "*"), ...teams.map((team) => new Option(team, `=${team}`))]);
    }
    for (const input of all("[name$='-trainer']")) input.dataset.prefer = game;
  }

  function load(side, input, text) {
    input.value = text;
    const { badges } = Box.read();
    for (const box of all(`[name^='${side}-badge_']`)) box.checked = badges.includes(box.name.slice(2));
    refresh();
  }

  function loadSet(side, { text }) {
    offerUpdate(side, text);
    load(side, byId(`${side}-paste`), text);
  }

  // While a side is the one loaded from the box, it can be saved over its old self.
  function offerUpdate(side, text) {
    const button = byId(`${side}-update`);
    if (!button) return;
    button.hidden = !text;
    button.dataset.replaces = text;
  }

  form.addEventListener("input", (event) => {
    const input = event.target;
    const { boxLoad, boxTeam } = input.dataset;
    const side = input.closest("[data-side]")?.dataset.side;
    if (/-(set|trainer|slot|paste)$/.test(input.name)) offerUpdate(side, "");
    if (boxLoad || boxTeam) {
      event.stopPropagation();
      const { sets } = Box.read();
      const chosen = input.value;
      input.value = "";
      if (!chosen) return;
      if (boxLoad) return loadSet(side, sets[chosen]);
      clearTrainer(side);
      const members = sets.filter((set) => chosen === "*" || chosen === `=${set.team}`);
      load(side, byId(`${side}-team`), Box.asPaste(members));
    } else if (input.name === `${side}-paste` && input.value && event.inputType !== "insertFromPaste") {
      event.stopPropagation(); // a set being typed is loaded by its button, not at each letter
    } else if (input.name === `${side}-team` && input.value) {
      clearTrainer(side);
    } else if (input.name === `${side}-trainer` && input.value && byId(`${side}-team`)) {
      setAside(byId(`${side}-team`));
    }
  }, true);

  function clearTrainer(side) {
    for (const input of all(`[name='${side}-trainer']`)) input.value = "";
  }

  // A trainer takes the place of a paste, which comes back when the trainer is cleared.
  function setAside(textarea) {
    if (textarea.value) textarea.dataset.aside = textarea.value;
    textarea.value = "";
  }
  form.addEventListener("input", ({ target }) => {
    const textarea = target.name?.endsWith("-trainer") && byId(target.name.replace("trainer", "team"));
    if (textarea && !target.value && !textarea.value) textarea.value = textarea.dataset.aside ?? "";
  });

  form.addEventListener("click", async (event) => {
    const button = event.target.closest("[data-box-save], [data-export]");
    if (!button) return;
    event.preventDefault();
    const body = new URLSearchParams(new FormData(form));
    const reply = await fetch(button.dataset.boxSave ?? button.formAction, { method: "POST", body }).catch(() => null);
    if (!reply?.ok) return refresh(); // which shows what is wrong
    const text = await reply.text();
    flash(button, button.dataset.boxSave ? save(text, button) : await copy(text));
  });

  function save(text, button) {
    try {
      Box.update(({ sets }) => {
        const old = sets.find((set) => set.text === (button.dataset.replaces ?? text));
        if (old) old.text = text;
        else sets.push({ text, team: "" });
      });
      if (button.dataset.replaces) button.dataset.replaces = text;
      return button.dataset.done;
    } catch {
      return button.dataset.full;
    }
  }

  async function copy(text) {
    await copyText(text);
    return document.body.dataset.copied;
  }

  // A team too long for a link leaves a key there, under which this tab keeps its text.
  const teamKeys = () => [...new URLSearchParams(location.search)].filter(([, value]) => value.startsWith("kept."));
  form.addEventListener("live:updated", () => {
    for (const [name, key] of teamKeys()) {
      if (!byId(name)?.value || sessionStorage.getItem(key)) continue;
      try {
        sessionStorage.setItem(key, byId(name).value);
      } catch {
        sessionStorage.clear(); // full of earlier versions of the text
        sessionStorage.setItem(key, byId(name).value);
      }
    }
  });

  function restore() {
    const kept = teamKeys().filter(([name, key]) => byId(name) && sessionStorage.getItem(key));
    for (const [name, key] of kept) byId(name).value = sessionStorage.getItem(key);
    if (kept.length) refresh();
    // The box's own page sends a set here as #load-a=<its place>.
    const [, side, index] = location.hash.match(/^#load-([ab])=(\d+)$/) ?? [];
    const set = side && Box.read().sets[index];
    if (set) loadSet(side, set);
    if (byId("a-paste") && location.pathname === "/calc/") {
      const remember = () => sessionStorage.setItem("calcsite.calculation", location.search);
      form.addEventListener("live:updated", remember);
      remember();
    }
  }

  listBox();
  document.addEventListener("box:changed", listBox);
  addEventListener("load", restore);
})();
