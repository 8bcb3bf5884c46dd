// The calls that the scripts make themselves, outside htmx.
import { entryOf } from "./roster-store.js";
import { postPatiently } from "./waiting.js";

/** The server did not answer, so the same call may work in a moment. */
export class NoAnswer extends Error {}

/** The server refused the call, and `lines` say why. */
export class Refusal extends Error {
  /** @param {Record<string, string[]>} errors By field. */
  constructor(errors) {
    const lines = Object.values(errors).flat();
    super(lines.join(" "));
    this.lines = lines;
    this.fields = Object.keys(errors);
  }
}

/**
 * Throws `NoAnswer` or `Refusal`.
 * @param {string} path
 * @param {BodyInit} body
 * @param {string} [pack] By default, the page's.
 * @returns {Promise<any>} The reply's JSON.
 */
export async function post(path, body, pack) {
  const reply = await postPatiently(path, body, pack);
  const content = await reply?.json().catch(() => null);
  if (content?.errors) throw new Refusal(content.errors);
  if (!content || !reply?.ok) throw new NoAnswer();
  return content;
}

/**
 * With `forFight`, each set also has its HP, its status and its id.
 * @param {Parameters<typeof entryOf>[0][]} sets
 * @returns {Promise<string>}
 */
export async function pasteOf(sets, { forFight = false } = {}) {
  const reply = await post("/box/paste/", JSON.stringify({ pokemon: sets.map(entryOf), for_fight: forFight }));
  return reply.paste;
}
