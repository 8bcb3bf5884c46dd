// One fight on every page. The server says which parameters it is made of (see sides_form.py); this
// puts them into the links between pages, remembers the last one, and can undo a change to it.
const Fight = (() => {
  "use strict";
  const KEY = "calcsite.fight";
  const UNDO_KEY = "calcsite.undo";
  const MOST_UNDONE = 30;
  const SAVE_AFTER_MS = 200;
  const PATHS = JSON.parse(document.body.dataset.fightPaths);
  const RULE_SETS = JSON.parse(document.body.dataset.ruleSets);
  const BY_FORMAT = ["/versus/", "/speed/"];
  const form = document.querySelector("form.live");
  const isFightPage = PATHS.includes(location.pathname);
  const byId = (id) => document.getElementById(id);
  const sideOf = (name) => (/^[ab]-/.test(name) ? name[0] : "");
  const hasSide = (params, side) => [...params.keys()].some((name) => sideOf(name) === side);

  // Storage may be turned off or full. The links on this page work without it.
  function recall(storage, key) {
    try {
      return JSON.parse(window[storage].getItem(key));
    } catch {
      return null;
    }
  }

  function keep(storage, key, value) {
    try {
      window[storage].setItem(key, JSON.stringify(value));
    } catch {
      // See above.
    }
  }

  /** Each tab has its own fight, until a newer party comes from the box. */
  function stored() {
    const [own, shared] = [recall("sessionStorage", KEY), recall("localStorage", KEY)];
    const useOwn = own && own.partyAt >= (shared?.partyAt ?? 0);
    return (useOwn ? own : shared) ?? { query: "", partyAt: 0 };
  }

  let partyAt = stored().partyAt;

  /** The fight on this page, or else the last one. A side that the page lacks is the last one's. */
  function current() {
    const last = new URLSearchParams(stored().query);
    const here = new URLSearchParams(byId("fight")?.value);
    if (!here.size) return last;
    for (const side of ["a", "b"].filter((each) => !hasSide(here, each))) {
      for (const [name, value] of last) if (sideOf(name) === side) here.set(name, value);
    }
    return here;
  }

  function remember(storages) {
    if (!byId("fight")?.value) return;
    const entry = { query: String(current()), partyAt };
    for (const storage of storages) keep(storage, KEY, entry);
  }

  function forget() {
    for (const storage of ["sessionStorage", "localStorage"]) keep(storage, KEY, { query: "", partyAt });
  }

  /** Makes a paste my side of the last fight and of every fight that is open. */
  function setParty(text, badges) {
    const params = current();
    for (const name of [...params.keys()]) if (sideOf(name) === "a") params.delete(name);
    params.set("a-team", text);
    for (const badge of badges) params.set(`a-${badge}`, "1");
    keep("localStorage", KEY, { query: String(params), partyAt: Date.now(), party: text });
    offerNewParty();
  }

  function offerNewParty() {
    const shared = recall("localStorage", KEY);
    if (!shared?.party || shared.partyAt <= partyAt) return;
    partyAt = shared.partyAt;
    document.dispatchEvent(new CustomEvent("fight:party", { detail: shared.party }));
  }

  /** The address of a page of the fight. A side that `own` names joins the fight or replaces that side. */
  function address(path, own = {}) {
    own = new URLSearchParams(own);
    const named = ["a", "b"].filter((side) => hasSide(own, side));
    if (named.length === 2) return `${path}?${own}`;
    const params = current();
    const rules = (!byId("fight")?.value && recallRules()) || params.get("rules") || own.get("rules");
    for (const side of named) bringIn(side, own, params);
    for (const [name, value] of own) params.set(name, value);
    if (BY_FORMAT.includes(path) && hasSide(params, "a")) params.set("my_format", recall("localStorage", "calcsite.preferences")?.format ?? "OU");
    if (RULE_SETS[path]?.includes(rules)) params.set("rules", rules);
    else params.delete("rules");
    return params.size ? `${path}?${params}` : path;
  }

  function recallRules() {
    try {
      return sessionStorage.getItem("calcsite.rules");
    } catch {
      return null;
    }
  }

  function bringIn(side, own, params) {
    const take = (name) => [own.get(`${side}-${name}`), own.delete(`${side}-${name}`)][0];
    const names = [...own.keys()].filter((name) => sideOf(name) && name !== `${side}-slot`);
    if (names.length === 1 && /-(species|set|trainer)$/.test(names[0])) {
      const slot = take("slot");
      params.set(`${side}-pick`, take(names[0].slice(2)));
      if (slot) params.set(`${side}-do`, `out${slot}`);
      return;
    }
    for (const name of [...params.keys()]) {
      if (sideOf(name) === side || name === "doubles" || name === "weather") params.delete(name);
    }
    params.set(`${side}-do`, "enter");
  }

  // A tab's link takes the whole fight. Any other keeps its own parameters, as the server wrote them.
  function follow(link) {
    if (!PATHS.includes(link.pathname)) return;
    link.dataset.own ??= link.closest("nav, [data-whole]") ? "" : link.search;
    link.setAttribute("href", address(link.pathname, link.dataset.own) + link.hash);
  }

  for (const type of ["pointerdown", "focusin", "click"]) {
    document.addEventListener(type, ({ target }) => {
      const link = target.closest?.("a[data-rules], a[data-onward]");
      if (link?.matches("[data-onward]")) link.search = location.search || link.search;
      else if (link) follow(link);
      if (link && type === "click" && link.matches("[data-undoable]")) noteChange(null);
    }, true);
  }

  // Undo goes back to an earlier address. A run of changes to one input is one step.
  let shownAddress = location.pathname + location.search;
  let lastChanged = null;
  const undoable = () => (recall("sessionStorage", UNDO_KEY) ?? []).filter((each) => each.startsWith(location.pathname));

  function noteChange(input) {
    if (!input || input !== lastChanged) keep("sessionStorage", UNDO_KEY, [...undoable(), shownAddress].slice(-MOST_UNDONE));
    lastChanged = input;
    if (byId("undo")) byId("undo").disabled = false;
  }

  function undo() {
    const earlier = undoable();
    const last = earlier.pop();
    keep("sessionStorage", UNDO_KEY, earlier);
    if (last && !last.includes("?")) forget();
    if (last) location.replace(last);
  }

  // A team too long for a link leaves a key there, under which this tab keeps its text.
  const keptTeams = () => [...new URLSearchParams(location.search)].filter(([name, key]) => byId(name) && key.startsWith("kept."));

  function keepLongTeams() {
    for (const [name, key] of keptTeams()) {
      if (!byId(name).value || sessionStorage.getItem(key)) continue;
      for (const old of Object.keys(sessionStorage).filter((each) => each.startsWith("kept.")).slice(2)) {
        sessionStorage.removeItem(old);
      }
      keep("sessionStorage", key, byId(name).value);
    }
  }

  function restoreLongTeams() {
    const kept = keptTeams().filter(([, key]) => recall("sessionStorage", key));
    for (const [name, key] of kept) byId(name).value = recall("sessionStorage", key);
    if (kept.length) htmx.trigger(form, "refresh");
  }

  if (isFightPage && form) {
    const asksForNothing = [...new URLSearchParams(location.search).keys()].every((name) => name === "rules");
    if (asksForNothing && !byId("fight")?.value && stored().query) {
      location.replace(address(location.pathname, location.search) + location.hash);
    }
    // Somebody else's link is this tab's fight, and becomes the last one only when it is changed.
    const isOwn = document.referrer.startsWith(location.origin);
    remember(isOwn ? ["sessionStorage", "localStorage"] : ["sessionStorage"]);

    let [typedIn, unsaved] = [null, null];
    const save = () => {
      unsaved = null;
      remember(["sessionStorage", "localStorage"]);
    };
    form.addEventListener("input", ({ target }) => (typedIn = target.matches(".number, textarea") ? target : null));
    form.addEventListener("live:updated", ({ detail }) => {
      const now = location.pathname + location.search;
      if (now !== shownAddress && !detail.refused) {
        noteChange(typedIn);
        shownAddress = now;
      }
      typedIn = null;
      keepLongTeams();
      // Storing can wait until the new results are on the screen.
      clearTimeout(unsaved);
      if (!detail.refused) unsaved = setTimeout(save, SAVE_AFTER_MS);
    });
    addEventListener("pagehide", () => unsaved && save());
    byId("undo")?.addEventListener("click", undo);
    byId("new-fight")?.addEventListener("click", () => {
      noteChange(null);
      forget();
      location.replace(location.pathname);
    });
    if (byId("undo")) byId("undo").disabled = !undoable().length;
    addEventListener("load", restoreLongTeams);
    addEventListener("storage", ({ key }) => key === KEY && offerNewParty());
  }
  addEventListener("pageshow", () => document.querySelectorAll("a[data-rules]").forEach(follow));

  return { address, current, setParty };
})();
