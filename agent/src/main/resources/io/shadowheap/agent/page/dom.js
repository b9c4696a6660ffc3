// Builds and updates nodes. A string is always text, never markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Makes the parent's children look like these, keeping the nodes that it can, so that focus, selection and
 * transitions outlive an update. A node whose data-key changes is replaced.
 *
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, ...children) {
  const wanted = nodes(children);
  wanted.forEach((node, index) => {
    const present = parent.childNodes[index];
    if (!present) {
      parent.append(node);
    } else if (present instanceof Element && node instanceof Element && isSameThing(present, node)) {
      present.getAttributeNames().forEach((name) => node.hasAttribute(name) || present.removeAttribute(name));
      [...node.attributes].forEach(
        ({ name, value }) => present.getAttribute(name) === value || set(present, name, value),
      );
      patch(present, ...node.childNodes);
    } else if (!present.isEqualNode(node)) {
      present.replaceWith(node);
    }
  });
  [...parent.childNodes].slice(wanted.length).forEach((node) => node.remove());
}

/**
 * @param {Element} one
 * @param {Element} other
 */
function isSameThing(one, other) {
  return one.tagName === other.tagName && one.getAttribute("data-key") === other.getAttribute("data-key");
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value != null && value !== false) {
      set(element, name, value === true ? "" : String(value));
    }
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
function set(element, name, value) {
  if (name === "style") {
    // The content security policy refuses the attribute, but not the property.
    /** @type {HTMLElement} */ (element).style.cssText = value;
  } else {
    element.setAttribute(name, value);
  }
}

/** @param {Child[]} children */
function nodes(children) {
  return children.flatMap((child) => (!child ? [] : [typeof child === "string" ? new Text(child) : child]));
}
