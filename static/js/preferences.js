// The format and the game that the visitor last picked from, which the pickers offer first.
import { local } from "./storage.js";

const KEY = "calcsite.preferences";

/** @returns {{ format: string, game: string }} */
export const preferences = () => ({ format: "OU", game: "", ...local.read(KEY) });

/** @param {{ format?: string, game?: string }} changes */
export const prefer = (changes) => local.write(KEY, { ...preferences(), ...changes });
