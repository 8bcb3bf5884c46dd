// Takes a save file into my run, wherever on the site it is dropped. Where the browser can keep a handle
// on the file, every page watches it, and reads it again whenever the emulator has written it.
import { byId, closest, dataOf, maybeById } from "./dom.js";
import { dismiss, isOffered, report, words } from "./report.js";
import * as Runs from "./runs.js";
import { NoAnswer, Refusal } from "./server.js";
import { local, session, withFileHandles } from "./storage.js";

const STAMP_KEY = "calcsite.save-read"; // Which writing of the file was last read, by any tab.
const TOLD_KEY = "calcsite.save-trouble"; // What this tab has already said of the file.
const WATCH_MS = 1000;
const RETRY_MS = 10000;
const MISSES_IF_GONE = 3; // The file can be missing for a moment, while the emulator writes it.
const card = maybeById("save-card");
const canFollow = "showOpenFilePicker" in window;
/** @param {File} file */
const stampOf = (file) => `${file.name} ${file.size} ${file.lastModified}`;
/** @param {string} text */
const named = (text) => text.replace("{name}", () => handle?.name ?? "");
/** @type {FileSystemFileHandle | null} */
let handle = null;
/** @typedef {"" | "forbidden" | "missing" | "full"} Trouble Why the file is not being followed. */
/** @type {Trouble} */
let trouble = "";
let misses = 0;

/**
 * Returns the error, if it was not read.
 * @param {File} file
 * @param {{ answer?: Runs.Answer, isQuiet?: boolean, onTaken?: () => unknown }} options
 * @returns {Promise<unknown>}
 */
async function take(file, { answer, isQuiet = false, onTaken } = {}) {
  try {
    const outcome = await Runs.takeSave(file, answer);
    const tone = outcome.hasWarnings ? "warn" : "good";
    if (!isQuiet || outcome.hasWarnings) report(tone, outcome.news, { "report-open": () => location.assign("/run/") });
    document.dispatchEvent(new CustomEvent("save:read", { detail: { ...outcome, tone } }));
    await onTaken?.();
  } catch (error) {
    if (error instanceof Refusal && error.fields.includes("older_save")) {
      const offers = {
        "report-go-back": () => take(file, { answer: "go back", onTaken }),
        "report-new-run": () => take(file, { answer: "new run", onTaken }),
      };
      report("warn", error.lines, offers, { awaitsAnswer: true });
    } else report("bad", [Runs.messageOf(error)]);
    return error;
  }
}

/** @param {string} text */
function stamp(text) {
  // With storage full, the file would be read again and again.
  if (!local.writeText(STAMP_KEY, text) && handle) setTrouble("full");
}

/** @param {Trouble} now A tab says it once, and not again on each page. */
function setTrouble(now) {
  trouble = now;
  draw();
  if (now === (session.readText(TOLD_KEY) ?? "")) return;
  session.writeText(TOLD_KEY, now);
  if (now) {
    const offers = { [now === "missing" ? "report-choose" : "report-resume"]: now === "missing" ? choose : resume };
    report("warn", [named(words[now])], offers, { awaitsAnswer: !card });
  } else if (isOffered("report-resume") || isOffered("report-choose")) dismiss();
}

const tabs = new BroadcastChannel("calcsite.save");

/** @param {FileSystemFileHandle | null} newHandle */
async function follow(newHandle) {
  [handle, misses] = [newHandle, 0];
  await withFileHandles((store) => (handle ? store.put(handle, "save") : store.delete("save")));
  tabs.postMessage("changed");
  setTrouble("");
}

async function recall() {
  handle = (await withFileHandles((store) => store.get("save"))) ?? null;
  if (handle) await currentFile(handle);
  else setTrouble("");
}

async function resume() {
  if ((await handle?.requestPermission({ mode: "read" })) === "granted") await follow(handle);
}

/**
 * @param {File} file
 * @param {FileSystemFileHandle | null} newHandle
 */
function takeAndFollow(file, newHandle) {
  const onTaken = async () => {
    stamp(stampOf(file));
    await follow(newHandle);
  };
  return take(file, { onTaken });
}

/**
 * Notes the trouble, if there is no file to be had.
 * @param {FileSystemFileHandle} followed
 */
async function currentFile(followed) {
  const isAllowed = (await followed.queryPermission({ mode: "read" })) === "granted";
  const file = isAllowed ? await followed.getFile().catch(() => null) : null;
  if (followed !== handle) return null;
  misses = isAllowed && !file ? misses + 1 : 0;
  if (!isAllowed) setTrouble("forbidden");
  else if (misses >= MISSES_IF_GONE) setTrouble("missing");
  else if (file) setTrouble("");
  return file;
}

async function watch() {
  const file = handle && trouble !== "full" && (await currentFile(handle));
  let mustRetry = false;
  if (file && local.readText(STAMP_KEY) !== stampOf(file)) {
    stamp(stampOf(file));
    const error = await take(file, { isQuiet: !card });
    mustRetry = error instanceof NoAnswer || error instanceof DOMException;
    if (mustRetry) stamp("");
  }
  setTimeout(watch, mustRetry ? RETRY_MS : WATCH_MS);
}

function draw() {
  if (!card) return;
  const state = byId("save-state");
  const text = handle ? named(trouble ? words[trouble] : dataOf(card).following) : dataOf(state).idle;
  if (state.textContent === text) return;
  Object.assign(state, { textContent: text, className: handle ? (trouble ? "warn" : "good") : "muted" });
  const canResume = handle && trouble && trouble !== "missing";
  Object.assign(byId("save-resume"), { hidden: !canResume, textContent: named(words.resume) });
  byId("save-stop").hidden = !handle;
}

/** The browser's refusal of a folder looks just like a cancelled dialog. */
async function choose() {
  if (!canFollow) return byId("save-input").click();
  const [picked] = await showOpenFilePicker({ id: "save" }).catch(() => []);
  const file = await picked?.getFile().catch(() => null);
  maybeById("save-plain")?.toggleAttribute("hidden", Boolean(file));
  if (file) await takeAndFollow(file, picked);
}

if (card) {
  byId("save-choose").addEventListener("click", choose);
  byId("save-stop").addEventListener("click", () => follow(null));
  byId("save-resume").addEventListener("click", resume);
  const input = byId("save-input", HTMLInputElement);
  input.addEventListener("change", async () => {
    if (input.files?.[0]) await takeAndFollow(input.files[0], null);
    input.value = "";
  });
  draw();
}

/** @param {DragEvent} event */
const hasFile = (event) => event.dataTransfer?.types.includes("Files") && !closest(event.target, "[type=file]");
document.addEventListener("dragover", (event) => hasFile(event) && event.preventDefault());
document.addEventListener("drop", async (event) => {
  if (!hasFile(event) || event.defaultPrevented) return;
  event.preventDefault();
  const item = [...(event.dataTransfer?.items ?? [])].find(({ kind }) => kind === "file");
  const [file, dropped] = [item?.getAsFile(), canFollow && item?.getAsFileSystemHandle?.().catch(() => null)];
  if (file) await takeAndFollow(file, (await dropped) || null);
});

if (canFollow) {
  tabs.onmessage = recall;
  recall().then(watch);
}
