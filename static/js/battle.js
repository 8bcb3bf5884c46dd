// The little that battle pages need beyond htmx: leaving a live form, focus, and a lost connection.
(() => {
  "use strict";
  const byId = (id) => document.getElementById(id);

  // A live form keeps its submissions for htmx; this button really posts it.
  addEventListener("submit", (event) => event.submitter?.matches("[data-leaves]") && event.stopPropagation(), true);

  // The second click of a double click would land on the next turn's buttons.
  addEventListener("click", (event) => {
    if (event.detail > 1 && event.target.closest(".choices button, [data-leaves]")) event.preventDefault();
  }, true);

  document.addEventListener("htmx:afterSettle", ({ target }) => {
    if (target.id !== "scene") return;
    byId("offline").hidden = true;
    byId("spoken").textContent = byId("latest").textContent;
    if (document.activeElement === document.body) byId("next")?.focus({ preventScroll: true });
  });

  for (const failure of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
    document.addEventListener(failure, ({ target }) => {
      if (target.closest("#scene")) byId("offline").hidden = false;
    });
  }
})();
