// The controls of a side that need a script: its buttons, and all that uses the box.
const Sides = (() => {
  "use strict";
  const form = document.querySelector("form.live");
  if (!form) return null;
  const byId = (id) => document.getElementById(id);
  const all = (selector) => document.querySelectorAll(selector);
  const refresh = () => htmx.trigger(form, "refresh");

  /** The input for a parameter, which is made if the page has none. */
  function inputFor(name) {
    if (!byId(name)) form.append(Object.assign(document.createElement("input"), { type: "hidden", name, id: name }));
    return byId(name);
  }

  /** Sets one of the parameters that ride in the form unseen, until the next reply draws them anew. */
  function carry(name, value) {
    const input = form.elements[name] ?? Object.assign(document.createElement("input"), { type: "hidden", name });
    byId("carried").append(Object.assign(input, { value }));
  }

  // A button's command waits in an input until a reply clears it. Sent as a button, it would be lost
  // whenever the next press replaced its request.
  form.addEventListener("click", (event) => {
    const button = event.target.closest("button[name$='-do']");
    if (!button) return;
    event.preventDefault();
    // The second click of a double click would knock out whoever has just come in.
    if (event.detail > 1 && button.value.startsWith("faint")) return;
    const queue = inputFor(button.name);
    queue.value = [queue.value, button.value].filter(Boolean).join(",");
    refresh();
  });

  function listBox() {
    const { sets, game } = Box.read();
    const fill = (select, options) => {
      select.replaceChildren(select.options[0], ...options);
      select.disabled = !sets.length;
    };
    for (const select of all("[data-box-load]")) fill(select, sets.map((set) => new Option(Box.title(set), set.id)));
    const teams = [...new Set(sets.map((set) => set.team))];
    for (const select of all("[data-box-team]")) {
      const named = teams.map((team) => new Option(team || select.dataset.unnamed, `=${team}`));
      fill(select, [...(teams.length > 1 || teams[0] ? named : []), new Option(select.dataset.all, "*")]);
    }
    for (const input of all("[name$='-trainer']")) input.dataset.prefer = game;
    offerUpdates();
  }

  /** Badges are the player's, so a set that is loaded as a foe gets none. */
  function load(side, text, asTeam) {
    const shownTeam = asTeam && byId(`${side}-team`)?.matches("textarea");
    inputFor(shownTeam ? `${side}-team` : `${side}-paste`).value = text;
    const { badges } = Box.read();
    for (const box of all(`[name^='${side}-badge_']`)) box.checked = side === "a" && badges.includes(box.name.slice(2));
    refresh();
  }

  const loadSet = (side, set) => load(side, Box.asPaste([{ ...set, team: "", format: "" }], { forFight: true }), false);

  // While a side is a set from the box, it can be saved over its old self. The server keeps track.
  function setOf(side) {
    const origin = form.elements[`${side}-from`]?.value;
    return origin?.startsWith("box-") ? Box.read().sets.find((set) => `box-${set.id}` === origin) : undefined;
  }

  const origins = new Map();
  function offerUpdates(event) {
    for (const button of all("[data-box-update]")) {
      const side = button.closest("[data-side]").dataset.side;
      const origin = form.elements[`${side}-from`]?.value;
      if (!event || origins.get(side) !== origin) button.hidden = !setOf(side);
      origins.set(side, origin);
    }
  }

  form.addEventListener("input", (event) => {
    const input = event.target;
    const { boxLoad, boxTeam } = input.dataset;
    if (boxLoad || boxTeam) {
      event.stopPropagation();
      const chosen = input.value;
      input.value = "";
      const sets = Box.read().sets.filter((set) => ["*", `=${set.team}`, set.id].includes(chosen));
      if (!sets.length) return;
      if (boxLoad) loadSet(boxLoad, sets[0]);
      else load(boxTeam, Box.asPaste(sets, { forFight: true, asTeam: true }), true);
    } else if (input.name?.endsWith("-paste") && input.value && event.inputType !== "insertFromPaste") {
      event.stopPropagation(); // A set that is being typed is loaded by its button, not at each letter.
    }
  }, true);

  form.addEventListener("click", async (event) => {
    const button = event.target.closest("[data-box-save], [data-export]");
    if (!button) return;
    event.preventDefault();
    const card = button.closest("[data-side]");
    const words = card.querySelector(".tools").dataset;
    const report = (problem) => Object.assign(card.querySelector(".tools .notice"), { textContent: problem, hidden: !problem });
    const body = new URLSearchParams(new FormData(form));
    const reply = await fetch(button.dataset.boxSave ?? button.formAction, { method: "POST", body }).catch(() => null);
    if (!reply?.ok) return report(reply?.status === 400 ? words.wrong : words.offline);
    const text = await reply.text();
    report("");
    if (!button.dataset.boxSave) return copyText(text).then(() => flash(button, document.body.dataset.copied));
    try {
      save(card.dataset.side, text, "boxUpdate" in button.dataset);
      flash(button, words.done);
    } catch {
      report(words.full);
    }
  });

  function save(side, text, isUpdate) {
    const old = setOf(side);
    if (old && (isUpdate || old.text === text)) {
      return Box.update((box) => Box.rewrite(box, [[box.sets.find((set) => set.id === old.id), { text }]]));
    }
    const twin = Box.read().sets.find((set) => set.text === text && !set.team);
    const { id } = twin ?? Box.add([{ text }])[0];
    carry(`${side}-from`, `box-${id}`);
    refresh();
  }

  // A tap on a number replaces it.
  form.addEventListener("focusin", ({ target }) => target.matches(".side .number") && target.select());

  // The box's own page sends a set here as #load-a=<its identity>.
  addEventListener("load", () => {
    const [, side, id] = location.hash.match(/^#load-([ab])=(\w+)$/) ?? [];
    const set = side && Box.read().sets.find((each) => each.id === id);
    if (!set) return;
    history.replaceState(history.state, "", location.pathname + location.search);
    loadSet(side, set);
  });

  // A fight that names no game takes mine, for the story's next trainer and for suggested moves.
  if (form.querySelector(".strip") && !form.elements.version) {
    for (const name of ["version", "starter", "player"].filter((each) => MyGame.read()[each])) carry(name, MyGame.read()[name]);
  }

  listBox();
  document.addEventListener("box:changed", listBox);
  document.addEventListener("fight:party", ({ detail }) => load("a", detail, true));
  form.addEventListener("live:updated", offerUpdates);
  return { loadSet };
})();
