// The page of "My box": import, list, export. The server reads the pastes; see box.js for the store.
(() => {
  "use strict";
  const byId = (id) => document.getElementById(id);
  const words = byId("box").dataset;
  const keyOf = (set) => `${set.team}\n${set.text}`;
  let removed = [];

  function shownSets() {
    const wanted = byId("box-filter").value.trim().toLowerCase();
    const placed = Box.read().sets.map((set, place) => ({ set, place }));
    return placed.filter(({ set }) => keyOf(set).toLowerCase().includes(wanted));
  }

  function card({ set, place }) {
    const item = byId("box-set").content.firstElementChild.cloneNode(true);
    item.querySelector("h3").textContent = Box.title(set);
    item.querySelector("pre").textContent = set.text;
    const calculation = sessionStorage.getItem("calcsite.calculation") ?? "";
    for (const link of item.querySelectorAll("[data-side]")) {
      link.href = `/calc/${calculation}#load-${link.dataset.side}=${place}`;
    }
    const team = Object.assign(item.querySelector("[data-team]"), { value: set.team });
    team.addEventListener("change", () => store((box) => (box.sets[place].team = team.value.trim())));
    item.querySelector("[data-remove]").addEventListener("click", () => remove([place]));
    return item;
  }

  function draw() {
    const box = Box.read();
    const shown = shownSets();
    byId("box-count").textContent = shown.length < box.sets.length ? `${shown.length} / ${box.sets.length}` : shown.length;
    byId("box-sets").replaceChildren(...shown.map(card));
    for (const id of ["box-copy", "box-download", "box-clear"]) byId(id).disabled = !shown.length;
    byId("box-undo").hidden = !removed.length;
    byId("box-game").value = box.game;
    for (const badge of byId("box-run").querySelectorAll("input")) badge.checked = box.badges.includes(badge.name);
  }

  function report(tone, lines) {
    const list = Object.assign(document.createElement("ul"), { className: `notice ${tone}` });
    list.append(...lines.map((textContent) => Object.assign(document.createElement("li"), { textContent })));
    byId("box-report").replaceChildren(list);
  }

  function store(change) {
    try {
      Box.update(change);
      return true;
    } catch {
      report("bad", [words.full]);
      return false;
    }
  }

  function remove(places) {
    store((box) => {
      removed = places.map((place) => ({ place, set: box.sets[place] }));
      box.sets = box.sets.filter((set, place) => !places.includes(place));
    });
    report("", [`${words.removed}: ${places.length}`]);
    draw();
    byId("box-undo").focus();
  }

  async function add(body) {
    if (body.size > words.maxBytes) return report("bad", [words.tooLarge]);
    const request = fetch(words.api, { method: "POST", body, headers: { "Content-Type": "text/plain" } });
    const reply = await request.then((response) => response.json()).catch(() => null);
    if (!reply?.sets) return report("bad", reply ? Object.values(reply.errors).flat() : [words.offline]);
    const known = new Set(Box.read().sets.map(keyOf));
    const read = reply.sets.map(({ text, team = "", format = "" }) => ({ text, team, format }));
    const fresh = read.filter((set) => !known.has(keyOf(set)));
    if (!store((box) => box.sets.push(...fresh))) return;
    const repeats = read.length > fresh.length ? [`${words.known}: ${read.length - fresh.length}`] : [];
    report(reply.warnings.length ? "warn" : "good", [`${words.added}: ${fresh.length}`, ...repeats, ...reply.warnings]);
    // A paste with warnings stays, since they name its lines.
    if (!reply.warnings.length) byId("box-import").reset();
    draw();
  }

  const exported = () => Box.asPaste(shownSets().map(({ set }) => set));
  const on = (id, type, handle) => byId(id).addEventListener(type, handle);
  on("box-import", "submit", (event) => (event.preventDefault(), add(new Blob([byId("box-paste").value]))));
  on("box-file", "change", ({ target }) => target.files[0] && add(target.files[0]));
  on("box-filter", "input", draw);
  on("box-clear", "click", () => remove(shownSets().map(({ place }) => place)));
  on("box-copy", "click", async ({ target }) => (await copyText(exported()), flash(target, document.body.dataset.copied)));
  on("box-download", "click", () => {
    const href = URL.createObjectURL(new Blob([exported()], { type: "text/plain" }));
    Object.assign(document.createElement("a"), { href, download: "box.txt" }).click();
  });
  on("box-undo", "click", () => {
    store((box) => removed.splice(0).forEach(({ place, set }) => box.sets.splice(place, 0, set)));
    byId("box-report").replaceChildren();
    draw();
  });
  on("box-run", "change", ({ currentTarget }) => store((box) => {
    box.game = byId("box-game").value;
    box.badges = [...currentTarget.querySelectorAll("input:checked")].map((badge) => badge.name);
  }));
  addEventListener("storage", draw);
  addEventListener("pageshow", draw);
})();
