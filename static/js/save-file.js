// Takes a save file into my run. Where the browser can keep a handle on the file, every page that
// shows my party watches it, and reads it again whenever the emulator has written it.
(() => {
  "use strict";
  const STAMP_KEY = "calcsite.save-read"; // Which writing of the file was last read, by any tab.
  const WATCH_MS = 1000;
  const RETRY_MS = 10000;
  const byId = (id) => document.getElementById(id);
  const card = byId("save-card");
  const canFollow = "showOpenFilePicker" in window;
  const stampOf = (file) => `${file.name} ${file.size} ${file.lastModified}`;
  let handle = null;
  let isAllowed = false;

  /** A handle can be kept only in IndexedDB. Without that, it lasts as long as the page. */
  function kept(use) {
    return new Promise((resolve) => {
      const opening = indexedDB.open("calcsite", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("handles");
      opening.onerror = () => resolve(null);
      opening.onsuccess = () => {
        const request = use(opening.result.transaction("handles", "readwrite").objectStore("handles"));
        request.onsuccess = request.onerror = () => (resolve(request.result), opening.result.close());
      };
    }).catch(() => null);
  }

  function tell(detail) {
    document.dispatchEvent(new CustomEvent("save:read", { detail }));
    const lines = detail.news.map((textContent) => Object.assign(document.createElement("li"), { textContent }));
    if (byId("save-news")) Object.assign(byId("save-news"), { className: `notice ${detail.tone}`, hidden: false }).replaceChildren(...lines);
  }

  /** Returns the error, if it was not read. */
  async function take(file) {
    try {
      const reply = await Runs.takeSave(file);
      tell({ ...reply, tone: reply.hasWarnings ? "warn" : "good" });
    } catch (error) {
      tell({ news: [error.message], tone: "bad" });
      return error;
    }
  }

  function stamp(text) {
    try {
      localStorage.setItem(STAMP_KEY, text);
    } catch {
      isAllowed = false; // With storage full, it would be read again and again.
    }
  }

  const tabs = new BroadcastChannel("calcsite.save");

  async function follow(newHandle) {
    [handle, isAllowed] = [newHandle, Boolean(newHandle)];
    await kept((store) => (handle ? store.put(handle, "save") : store.delete("save")));
    tabs.postMessage("changed");
    draw();
  }

  async function recall() {
    handle = (await kept((store) => store.get("save"))) ?? null;
    isAllowed = (await handle?.queryPermission({ mode: "read" })) === "granted";
    draw();
  }

  async function takeAndFollow(file, newHandle) {
    if (await take(file)) return;
    stamp(stampOf(file));
    await follow(newHandle);
  }

  async function watch() {
    // The file can be missing for a moment, while the emulator writes it.
    const file = isAllowed && (await handle.getFile().catch(() => null));
    let mustRetry = false;
    if (file && localStorage.getItem(STAMP_KEY) !== stampOf(file)) {
      stamp(stampOf(file));
      const error = await take(file);
      mustRetry = error?.isPassing || error instanceof DOMException;
      if (mustRetry) stamp("");
    }
    setTimeout(watch, mustRetry ? RETRY_MS : WATCH_MS);
  }

  function draw() {
    if (!card) return;
    const named = (text) => text.replace("{name}", () => handle?.name);
    byId("save-state").textContent = isAllowed ? named(card.dataset.following) : byId("save-state").dataset.idle;
    byId("save-state").className = isAllowed ? "good" : "muted";
    Object.assign(byId("save-resume"), { hidden: !handle || isAllowed, textContent: named(byId("save-resume").dataset.text) });
    byId("save-stop").hidden = !isAllowed;
  }

  async function choose() {
    if (!canFollow) return byId("save-input").click();
    const [picked] = await showOpenFilePicker({ id: "save" }).catch(() => []);
    if (picked) await takeAndFollow(await picked.getFile(), picked);
  }

  if (card) {
    byId("save-choose").addEventListener("click", choose);
    byId("save-stop").addEventListener("click", () => follow(null));
    byId("save-resume").addEventListener("click", async () => {
      if ((await handle.requestPermission({ mode: "read" })) === "granted") await follow(handle);
    });
    byId("save-input").addEventListener("change", async ({ target }) => {
      if (target.files[0]) await takeAndFollow(target.files[0], null);
      target.value = "";
    });
    const hasFile = (event) => event.dataTransfer.types.includes("Files") && !event.target.matches?.("[type=file]");
    document.addEventListener("dragover", (event) => hasFile(event) && event.preventDefault());
    document.addEventListener("drop", async (event) => {
      if (!hasFile(event)) return;
      event.preventDefault();
      const item = [...event.dataTransfer.items].find(({ kind }) => kind === "file");
      const [file, dropped] = [item.getAsFile(), canFollow && item.getAsFileSystemHandle?.().catch(() => null)];
      await takeAndFollow(file, (await dropped) || null);
    });
    draw();
  }

  if (canFollow) {
    tabs.onmessage = recall;
    recall().then(watch);
  }
})();
