import { dataOf, element, flash } from "./dom.js";

/**
 * Copies the text, and says so on the button that was pressed.
 * @param {string} text
 * @param {HTMLElement} button
 */
export async function copy(text, button) {
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(text);
  } else {
    // The clipboard API is missing on plain HTTP, such as a home network.
    const holder = element("textarea", { value: text, className: "visually-hidden" });
    button.after(holder);
    holder.select();
    document.execCommand("copy");
    holder.remove();
  }
  flash(button, dataOf(document.body).copied);
}
