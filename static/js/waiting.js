// Says when the server keeps the page waiting, and sends again what a busy server has refused.
import { byId, dataOf } from "./dom.js";
import { withPack } from "./pack.js";

const BUSY = 503;
const LATE_AFTER_MS = 1200;
const RETRY_AFTER_MS = 1500;

/** @type {Map<object, "late" | "busy">} Each request that is awaited, and why. */
const awaited = new Map();

/**
 * @param {object} request
 * @param {"late" | "busy"} [why] None once it is over.
 */
function mark(request, why) {
  if (why) awaited.set(request, why);
  else if (!awaited.delete(request)) return;
  const [notice, reasons] = [byId("waiting"), [...awaited.values()]];
  const text = reasons.length ? dataOf(notice)[reasons.includes("busy") ? "busy" : "late"] : "";
  if (notice.textContent !== text) notice.textContent = text;
}

/** It varies, so that those who were refused together do not come back together. */
const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS * (1 + Math.random())));

/**
 * A POST that waits its turn. Null if the server cannot be reached.
 * @param {string} path
 * @param {BodyInit} body
 * @param {string} [pack] By default, the page's.
 */
export async function postPatiently(path, body, pack) {
  const request = {};
  const lateness = setTimeout(() => mark(request, awaited.get(request) ?? "late"), LATE_AFTER_MS);
  for (;;) {
    const reply = await fetch(withPack(path, pack), { method: "POST", body }).catch(() => null);
    if (reply?.status !== BUSY) {
      clearTimeout(lateness);
      mark(request);
      return reply;
    }
    mark(request, "busy");
    await pause();
  }
}

/**
 * Sends an htmx request again, with the button that was pressed for it.
 * @param {HtmxRequest} request
 */
export function resend({ elt, verb, path, triggeringEvent, formData }) {
  htmx.ajax(verb, path, { source: elt, event: triggeringEvent, values: formData }).catch(() => {});
}

/** @type {WeakMap<Element, XMLHttpRequest>} By where its reply goes. A newer one outdates a refused one. */
const latest = new WeakMap();

document.addEventListener("htmx:beforeSend", ({ detail: { xhr, target, requestConfig } }) => {
  const earlier = latest.get(target);
  const wasRefused = earlier && awaited.get(earlier) === "busy";
  latest.set(target, xhr);
  // A search's parts are slow by design, and have a bar of their own.
  const lateness = requestConfig.elt.closest(".progress") ? 0 : setTimeout(() => mark(xhr, "late"), LATE_AFTER_MS);
  if (wasRefused) {
    clearTimeout(lateness);
    mark(xhr, "busy");
    mark(earlier);
  }
  xhr.addEventListener("loadend", async () => {
    clearTimeout(lateness);
    if (xhr.status === BUSY) {
      mark(xhr, "busy");
      await pause();
      if (latest.get(target) === xhr && requestConfig.elt.isConnected) resend(requestConfig);
    }
    mark(xhr);
  });
});

// A refusal that will be sent again is no failure for the page to report.
addEventListener("htmx:responseError", (event) => event.detail.xhr.status === BUSY && event.stopPropagation(), true);
