// Sends a game's own file to the server, which makes a pack of it, and opens My run in that game.
import { byId, maybeById } from "./dom.js";
import { setMyPack, withPack } from "./pack.js";
import { report, words } from "./report.js";
import { MAX_SAVE_BYTES, messageOf } from "./runs.js";
import { post } from "./server.js";

// Patches, logs and other consoles' games go there too, since that reader says what to do with each.
const ENDINGS = "gba|agb|ips|ups|bps|xdelta|log|gbc?|nds|3ds";
const NOT_A_SAVE = new RegExp(`\\.(${ENDINGS})$`, "i");
const LISTS_ONE = new RegExp(`\\.(${ENDINGS})(PK|UT|[^.\\w])`, "i");
const LOGO = "$\xff\xaeQ"; // The first bytes of the one that every cartridge has.
const LIST_BYTES = 4096; // A ZIP ends with the list of its files.

/** @param {Blob} part */
const lettersOf = async (part) => String.fromCharCode(...new Uint8Array(await part.arrayBuffer().catch(() => [])));

/** @param {File} file A small archive may also hold a save, or be a save state. */
export async function isGameFile(file) {
  const start = await lettersOf(file.slice(0, 8));
  if (NOT_A_SAVE.test(file.name) || start.endsWith(LOGO)) return true;
  if (!/^(PK|7z|Rar!)/.test(start)) return false;
  return file.size > MAX_SAVE_BYTES || LISTS_ONE.test(await lettersOf(file.slice(-LIST_BYTES)));
}

/** @param {File} file */
export async function takeGame(file) {
  if (!words.mostGameBytes || file.size > Number(words.mostGameBytes)) return report("bad", [words.gameRefused]);
  report("accent", [words.readingGame], {}, { awaitsAnswer: true });
  try {
    const { pack, name } = await post("/api/v1/packs", new Blob([file]));
    setMyPack(pack, name);
    const address = withPack("/run/#game", pack);
    const isHere = address.split("#")[0] === location.pathname + location.search;
    location.assign(address);
    if (isHere) location.reload();
  } catch (error) {
    report("bad", [messageOf(error)], {}, { awaitsAnswer: true });
  }
}

const input = maybeById("game-input", HTMLInputElement);
if (input) {
  byId("game-choose").addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    if (input.files?.[0]) await takeGame(input.files[0]);
    input.value = "";
  });
}
