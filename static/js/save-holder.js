// A shared worker that only holds the followed file's handle. Chromium takes its permission back as soon as nothing
// holds one, which would be whenever a tab goes from one page to the next.

/** @type {Map<string, FileSystemFileHandle | null>} */
const held = new Map();

addEventListener("connect", (event) => {
  const [port] = /** @type {MessageEvent} */ (event).ports;
  port.onmessage = ({ data }) => {
    held.set("save", data);
    port.postMessage("held");
  };
});
