// "My game": the version that the visitor plays, and their starter. A page still reads these from
// its address, so this adds them to the addresses of the Pokédex's pages that can follow a game.
const MyGame = (() => {
  "use strict";
  const KEY = "calcsite.game";
  const FOLLOWERS = /^\/(?:(?:dex|items|moves|locations)\/[^/]+|trainers(?:\/[^/]+)?)\/$/;
  const versions = JSON.parse(document.body.dataset.versions);
  const choice = document.getElementById("my-game");

  function read() {
    try {
      const stored = JSON.parse(localStorage.getItem(KEY));
      return versions.includes(stored.version) ? stored : {};
    } catch {
      return {};
    }
  }

  function set(playthrough, { unlessChosen = false } = {}) {
    try {
      if (!unlessChosen || !localStorage.getItem(KEY)) localStorage.setItem(KEY, JSON.stringify(playthrough));
    } catch {
      // Storage is off or full, and the Pokédex shows every game.
    }
  }

  /** The query with my game in it, unless it names a game itself or asks for all of them. */
  function queryFor({ pathname, search }) {
    const [params, mine] = [new URLSearchParams(search), read()];
    if (!mine.version || !FOLLOWERS.test(pathname) || params.has("version") || params.has("game")) return search;
    const names = pathname.startsWith("/trainers/") ? ["version", "starter", "player"] : ["version"];
    for (const name of names) if (mine[name] && !params.has(name)) params.set(name, mine[name]);
    return `?${params}`;
  }

  for (const type of ["pointerdown", "focusin", "click"]) {
    document.addEventListener(type, ({ target }) => {
      const link = target.closest?.("a[href^='/']");
      if (link && link.search !== queryFor(link)) link.search = queryFor(link);
    }, true);
  }

  // A list that the visitor has cleared or filtered comes back from a reload as they left it.
  const isFresh = performance.getEntriesByType("navigation")[0]?.type === "navigate";
  if (isFresh && location.search !== queryFor(location)) location.replace(location.pathname + queryFor(location) + location.hash);

  if (choice) {
    choice.value = read().version ?? "";
    choice.addEventListener("change", () => {
      set({ version: choice.value });
      if (!FOLLOWERS.test(location.pathname)) return;
      const params = new URLSearchParams(location.search);
      for (const name of ["version", "game", "starter", "player", "page"]) params.delete(name);
      location.replace(location.pathname + queryFor({ pathname: location.pathname, search: params.size ? `?${params}` : "" }));
    });
  }

  return { read, set };
})();
