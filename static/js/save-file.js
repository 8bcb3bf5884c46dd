// Takes a save file into my run. Where the browser can keep a handle on the file, every page that
// shows my party watches it, and reads it again whenever the emulator has written it.
import { byId, closest, dataOf, listItems, maybeById } from "./dom.js";
import * as Runs from "./runs.js";
import { NoAnswer } from "./server.js";
import { local, withFileHandles } from "./storage.js";

const STAMP_KEY = "calcsite.save-read"; // Which writing of the file was last read, by any tab.
const WATCH_MS = 1000;
const RETRY_MS = 10000;
const card = maybeById("save-card");
const canFollow = "showOpenFilePicker" in window;
/** @param {File} file */
const stampOf = (file) => `${file.name} ${file.size} ${file.lastModified}`;
/** @type {FileSystemFileHandle | null} */
let handle = null;
let isAllowed = false;

/** @param {{ news: string[], tone: string }} detail */
function tell(detail) {
  document.dispatchEvent(new CustomEvent("save:read", { detail }));
  const news = maybeById("save-news");
  if (news)
    Object.assign(news, { className: `notice ${detail.tone}`, hidden: false }).replaceChildren(
      ...listItems(detail.news),
    );
}

/**
 * Returns the error, if it was not read.
 * @param {File} file
 */
async function take(file) {
  try {
    const reply = await Runs.takeSave(file);
    tell({ ...reply, tone: reply.hasWarnings ? "warn" : "good" });
  } catch (error) {
    tell({ news: [Runs.messageOf(error)], tone: "bad" });
    return error;
  }
}

/** @param {string} text */
function stamp(text) {
  // With storage full, the file would be read again and again.
  if (!local.writeText(STAMP_KEY, text)) isAllowed = false;
}

const tabs = new BroadcastChannel("calcsite.save");

/** @param {FileSystemFileHandle | null} newHandle */
async function follow(newHandle) {
  [handle, isAllowed] = [newHandle, Boolean(newHandle)];
  await withFileHandles((store) => (handle ? store.put(handle, "save") : store.delete("save")));
  tabs.postMessage("changed");
  draw();
}

async function recall() {
  handle = (await withFileHandles((store) => store.get("save"))) ?? null;
  isAllowed = (await handle?.queryPermission({ mode: "read" })) === "granted";
  draw();
}

/**
 * @param {File} file
 * @param {FileSystemFileHandle | null} newHandle
 */
async function takeAndFollow(file, newHandle) {
  if (await take(file)) return;
  stamp(stampOf(file));
  await follow(newHandle);
}

async function watch() {
  // The file can be missing for a moment, while the emulator writes it.
  const file = isAllowed && (await handle?.getFile().catch(() => null));
  let mustRetry = false;
  if (file && local.readText(STAMP_KEY) !== stampOf(file)) {
    stamp(stampOf(file));
    const error = await take(file);
    mustRetry = error instanceof NoAnswer || error instanceof DOMException;
    if (mustRetry) stamp("");
  }
  setTimeout(watch, mustRetry ? RETRY_MS : WATCH_MS);
}

function draw() {
  if (!card) return;
  /** @param {string} text */
  const named = (text) => text.replace("{name}", () => handle?.name ?? "");
  byId("save-state").textContent = isAllowed ? named(dataOf(card).following) : dataOf(byId("save-state")).idle;
  byId("save-state").className = isAllowed ? "good" : "muted";
  Object.assign(byId("save-resume"), {
    hidden: !handle || isAllowed,
    textContent: named(dataOf(byId("save-resume")).text),
  });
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
    if ((await handle?.requestPermission({ mode: "read" })) === "granted") await follow(handle);
  });
  const input = byId("save-input", HTMLInputElement);
  input.addEventListener("change", async () => {
    if (input.files?.[0]) await takeAndFollow(input.files[0], null);
    input.value = "";
  });
  /** @param {DragEvent} event */
  const hasFile = (event) => event.dataTransfer?.types.includes("Files") && !closest(event.target, "[type=file]");
  document.addEventListener("dragover", (event) => hasFile(event) && event.preventDefault());
  document.addEventListener("drop", async (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    const item = [...(event.dataTransfer?.items ?? [])].find(({ kind }) => kind === "file");
    const [file, dropped] = [item?.getAsFile(), canFollow && item?.getAsFileSystemHandle?.().catch(() => null)];
    if (file) await takeAndFollow(file, (await dropped) || null);
  });
  draw();
}

if (canFollow) {
  tabs.onmessage = recall;
  recall().then(watch);
}
