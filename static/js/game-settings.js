// My run's form for what a game has changed in its code. The settings are a part of the pack's id.
import { findAll, maybeById } from "./dom.js";
import { pagePack } from "./pack.js";
import { post, Refusal } from "./server.js";

/**
 * The id of the page's pack, with the settings in the form.
 * @param {HTMLFormElement} form
 * @returns {Promise<string>}
 */
export async function packWithSettings(form) {
  const inputs = findAll(form, "input", HTMLInputElement);
  const body = new URLSearchParams();
  for (const input of inputs) {
    input.ariaInvalid = null;
    body.set(input.name, input.type === "checkbox" ? String(+input.checked) : input.value);
  }
  body.set("physical", new FormData(form).getAll("physical").join(",") || "none");
  try {
    return (await post(`/api/v1/packs/${pagePack}`, body)).pack;
  } catch (error) {
    const wrong = inputs.find(({ name }) => error instanceof Refusal && error.fields.includes(name));
    wrong?.setAttribute("aria-invalid", "true");
    wrong?.focus();
    throw error;
  }
}

function unfold() {
  if (location.hash === "#game") maybeById("game")?.setAttribute("open", "");
}
addEventListener("hashchange", unfold);
unfold();
