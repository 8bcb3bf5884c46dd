// Takes a save file or a save state, wherever on the site it is dropped. Where the browser can keep a handle
// on the file, every page watches it, and reads it again whenever the emulator has written it.
import { byId, closest, dataOf, findAll, maybeById } from "./dom.js";
import { isGameFile, takeGame } from "./game-file.js";
import { withPack } from "./pack.js";
import { dismiss, isOffered, report, words } from "./report.js";
import * as Runs from "./runs.js";
import { announce, isInABattle } from "./save-battle.js";
import { NoAnswer, Refusal } from "./server.js";
import { local, session, withFileHandles } from "./storage.js";

const STAMP_KEY = "calcsite.save-read"; // Which writing of the file was last read, by any tab.
const TOLD_KEY = "calcsite.save-trouble"; // What this tab has already said of the file.
const WATCH_MS = 1000;
const WATCH_STATE_MS = 80; // A player is waiting to choose.
const SETTLE_MS = 200;
const STATE_NAME = /\.(ss\d|state\d*)$/i;
const HOLD_WAIT_MS = 1000;
const RETRY_MS = 10000;
const GONE_AFTER_MS = 2000; // The file can be missing for a moment, while the emulator writes it.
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
let lastSeen = Date.now();
let isReading = false;
const followsAState = () => STATE_NAME.test(handle?.name ?? "");

/**
 * Returns the error, if it was not read.
 * @param {File} file
 * @param {{ answer?: Runs.Answer, isQuiet?: boolean, onTaken?: () => unknown, hasChanged?: () => Promise<boolean> }} options
 *   `hasChanged` is for a file that is watched, which the emulator may have been in the middle of writing.
 * @returns {Promise<unknown>}
 */
async function take(file, { answer, isQuiet = false, onTaken, hasChanged } = {}) {
  /** @param {import("./save-battle.js").Tidings} tidings */
  const tell = (tidings) => {
    isReading = false;
    // Another tab may have read a later writing meanwhile.
    if (!hasChanged || local.readText(STAMP_KEY) === stampOf(file)) announce(tidings, !hasChanged);
  };
  try {
    const outcome = await Runs.takeSave(file, answer);
    if ("battle" in outcome) {
      await onTaken?.();
      return tell(outcome);
    }
    const tone = outcome.hasWarnings ? "warn" : "good";
    const open = () => location.assign(withPack("/run/", outcome.pack));
    if (!isQuiet || outcome.hasWarnings) report(tone, outcome.news, { "report-open": open });
    document.dispatchEvent(new CustomEvent("save:read", { detail: { ...outcome, tone } }));
    await onTaken?.();
    tell({ tone, news: outcome.news });
  } catch (error) {
    if (await hasChanged?.()) return;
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

/** @type {MessagePort | undefined} */
let holder;

/** Resolves once the permission will outlast this page: see save-holder.js. */
function hold() {
  if (!(handle || holder) || !("SharedWorker" in window)) return;
  holder ??= new SharedWorker(words.holder, { type: "module", extendedLifetime: true }).port;
  const port = holder;
  return new Promise((resolve) => {
    port.onmessage = resolve;
    port.postMessage(handle);
    setTimeout(resolve, HOLD_WAIT_MS);
  });
}

/** @param {FileSystemFileHandle | null} newHandle */
async function follow(newHandle) {
  [handle, lastSeen] = [newHandle, Date.now()];
  await hold();
  await withFileHandles((store) => (handle ? store.put(handle, "save") : store.delete("save")));
  tabs.postMessage("changed");
  setTrouble("");
}

async function recall() {
  handle = (await withFileHandles((store) => store.get("save"))) ?? null;
  hold();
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
async function takeAndFollow(file, newHandle) {
  if (await isGameFile(file)) return takeGame(file);
  const onTaken = async () => {
    stamp(stampOf(file));
    await follow(newHandle);
  };
  const error = await take(file, { onTaken });
  // The next state may be from a better moment.
  if (error instanceof Refusal && STATE_NAME.test(newHandle?.name ?? "")) await onTaken();
}

/**
 * Notes the trouble, if there is no file to be had.
 * @param {FileSystemFileHandle} followed
 */
async function currentFile(followed) {
  const isAllowed = (await followed.queryPermission({ mode: "read" })) === "granted";
  const file = isAllowed ? await followed.getFile().catch(() => null) : null;
  if (followed !== handle) return null;
  if (file || !isAllowed) lastSeen = Date.now();
  if (!isAllowed) setTrouble("forbidden");
  else if (Date.now() - lastSeen >= GONE_AFTER_MS) setTrouble("missing");
  else if (file) setTrouble("");
  return file;
}

async function watch() {
  const file = handle && trouble !== "full" && (await currentFile(handle));
  let mustRetry = false;
  // mGBA empties the file before it writes a state.
  if (file && (file.size || !followsAState()) && local.readText(STAMP_KEY) !== stampOf(file)) {
    stamp(stampOf(file));
    const hasChanged = async () => {
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      const now = handle && (await currentFile(handle));
      return Boolean(now && stampOf(now) !== stampOf(file));
    };
    isReading = true;
    const error = await take(file, { isQuiet: !card, hasChanged });
    isReading = false;
    mustRetry = error instanceof NoAnswer || error instanceof DOMException;
    if (mustRetry) stamp("");
  }
  const pause = followsAState() ? WATCH_STATE_MS : WATCH_MS;
  setTimeout(watch, mustRetry ? RETRY_MS : pause);
}

// The next page reads what this one had no time to.
addEventListener("pagehide", () => isReading && stamp(""));

function draw() {
  const note = maybeById("emulator-state");
  const noted = note && followsAState() && !trouble ? named(dataOf(note).following) : "";
  if (note && note.textContent !== noted) note.textContent = noted;
  if (!card) return;
  const following = dataOf(card)[followsAState() ? "followingState" : "following"];
  const state = byId("save-state");
  const text = handle ? named(trouble ? words[trouble] : following) : dataOf(state).idle;
  if (state.textContent === text) return;
  Object.assign(state, { textContent: text, className: handle ? (trouble ? "warn" : "good") : "muted" });
  const canResume = handle && trouble && trouble !== "missing";
  Object.assign(byId("save-resume"), { hidden: !canResume, textContent: named(words.resume) });
  byId("save-stop").hidden = !handle;
}

/** The browser's refusal of a folder looks just like a cancelled dialog. */
async function choose() {
  if (!canFollow) return (maybeById("save-input") ?? byId("emulator-input")).click();
  const [picked] = await showOpenFilePicker({ id: "save" }).catch(() => []);
  const file = await picked?.getFile().catch(() => null);
  maybeById("save-plain")?.toggleAttribute("hidden", Boolean(file));
  if (file) await takeAndFollow(file, picked);
}

if (card) {
  byId("save-choose").addEventListener("click", choose);
  byId("save-stop").addEventListener("click", () => follow(null));
  byId("save-resume").addEventListener("click", resume);
  draw();
}
maybeById("emulator-choose")?.addEventListener("click", choose);
maybeById("emulator-plain")?.toggleAttribute("hidden", canFollow);
for (const input of findAll(document, "#save-input, #emulator-input", HTMLInputElement)) {
  input.addEventListener("change", async () => {
    if (input.files?.[0]) await takeAndFollow(input.files[0], null);
    input.value = "";
  });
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
  // Advice on a turn that is over must not pass for the game's.
  if (isInABattle()) session.remove(TOLD_KEY);
  tabs.onmessage = recall;
  recall().then(watch);
}
