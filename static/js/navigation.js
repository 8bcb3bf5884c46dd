// Keeps the visitor's rule set from page to page: the links marked data-rules follow the one that
// was last chosen in this tab, also across pages that have none. See calcsite/navigation.py.
(() => {
  "use strict";
  const KEY = "calcsite.rules";
  const offeredByPath = JSON.parse(document.body.dataset.ruleSets);

  function remember(rules) {
    try {
      sessionStorage.setItem(KEY, rules);
    } catch {
      // Storage is turned off. The links on this page still follow.
    }
    follow(rules);
  }

  function recall() {
    try {
      return sessionStorage.getItem(KEY);
    } catch {
      return null;
    }
  }

  function follow(rules) {
    for (const link of document.querySelectorAll("a[data-rules]")) {
      const address = new URL(link.href);
      if (offeredByPath[address.pathname]?.includes(rules)) address.searchParams.set("rules", rules);
      else address.searchParams.delete("rules");
      link.setAttribute("href", address.pathname + address.search + address.hash);
    }
  }

  document.addEventListener("change", ({ target }) => {
    if (target.name === "rules") remember(target.value);
  });

  // This also runs when the back button brings the page out of the browser's cache.
  addEventListener("pageshow", () => {
    const named = new URLSearchParams(location.search).get("rules");
    if (offeredByPath[location.pathname]?.includes(named)) remember(named);
    else if (recall()) follow(recall());
  });
})();
