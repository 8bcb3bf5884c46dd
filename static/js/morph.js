// The swap "morph" changes only the nodes that differ, so that a key press repaints a few numbers
// and not the whole result. Put hx-ext="morph" and hx-swap="morph" on a form to use it.

/**
 * @param {ParentNode} parent
 * @param {ParentNode} wanted
 */
function morphChildren(parent, wanted) {
  const [nodes, newNodes] = [[...parent.childNodes], [...wanted.childNodes]];
  for (const [place, newNode] of newNodes.entries()) {
    if (nodes[place]) morph(nodes[place], newNode);
    else parent.append(newNode);
  }
  for (const node of nodes.slice(newNodes.length)) node.remove();
}

/**
 * @param {ChildNode} node
 * @param {ChildNode} wanted
 */
function morph(node, wanted) {
  if (node.isEqualNode(wanted)) return;
  // A template's content is not among its children.
  if (node.nodeName !== wanted.nodeName || node.nodeName === "TEMPLATE") return node.replaceWith(wanted);
  if (!(node instanceof Element && wanted instanceof Element)) {
    if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return;
  }
  if (node.attributes.length || wanted.attributes.length) morphAttributes(node, wanted);
  morphChildren(node, wanted);
}

/**
 * @param {Element} element
 * @param {Element} wanted
 */
function morphAttributes(element, wanted) {
  for (const name of element.getAttributeNames()) if (!wanted.hasAttribute(name)) element.removeAttribute(name);
  for (const { name, value } of wanted.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

htmx.defineExtension("morph", {
  handleSwap(style, target, fragment) {
    if (style !== "morph") return false;
    morphChildren(target, fragment);
    // A tick that the visitor made is in no attribute.
    for (const input of target.querySelectorAll("input")) input.checked = input.defaultChecked;
    return [];
  },
});
