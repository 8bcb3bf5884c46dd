// The swap "morph" changes only the nodes that differ, so that a key press repaints a few numbers
// and not the whole result. Put hx-ext="morph" and hx-swap="morph" on a form to use it.
(() => {
  "use strict";

  function morphChildren(parent, wanted) {
    const [nodes, newNodes] = [[...parent.childNodes], [...wanted.childNodes]];
    newNodes.forEach((newNode, place) => (nodes[place] ? morph(nodes[place], newNode) : parent.append(newNode)));
    for (const node of nodes.slice(newNodes.length)) node.remove();
  }

  function morph(node, wanted) {
    // A template's content is not among its children.
    if (node.nodeName !== wanted.nodeName || node.nodeName === "TEMPLATE") return node.replaceWith(wanted);
    if (node.nodeType !== Node.ELEMENT_NODE) {
      if (node.data !== wanted.data) node.data = wanted.data;
      return;
    }
    if (node.attributes.length || wanted.attributes.length) morphAttributes(node, wanted);
    if (node.nodeName === "INPUT") node.checked = wanted.checked;
    morphChildren(node, wanted);
  }

  function morphAttributes(element, wanted) {
    for (const name of element.getAttributeNames()) if (!wanted.hasAttribute(name)) element.removeAttribute(name);
    for (const name of wanted.getAttributeNames()) {
      if (element.getAttribute(name) !== wanted.getAttribute(name)) element.setAttribute(name, wanted.getAttribute(name));
    }
  }

  htmx.defineExtension("morph", {
    handleSwap(style, target, fragment) {
      if (style !== "morph") return false;
      morphChildren(target, fragment);
      return [];
    },
  });
})();
