// The frames that panels sit in.

import { el, patch } from "./dom.js";
import { badge } from "./terms.js";

/** @import { Child } from "./dom.js" */
/** @import { Provenance } from "./terms.js" */

/**
 * @typedef {object} Heading
 * @property {string} id
 * @property {string} title
 * @property {Provenance[]} [how]
 * @property {HTMLElement} [control]
 */

/**
 * @param {Heading} heading
 * @param {Child[]} body
 */
export function card({ id, title, how = [], control }, ...body) {
  return el(
    "section",
    { class: "card", id: `${id}-card`, "aria-label": title },
    el("header", {}, el("h2", {}, title), ...how.map(badge), control),
    ...body,
  );
}

/**
 * A card whose body follows from the state alone. It hides while that is null.
 *
 * @template [Data=State]
 * @param {Heading} heading
 * @param {(state: Data) => Child[] | null} render
 * @returns {Panel<Data>}
 */
export function simpleCard(heading, render) {
  const body = el("div", { class: "body" });
  const element = card(heading, body);
  return {
    element,
    show(state) {
      const children = render(state);
      element.hidden = children === null;
      patch(body, ...(children ?? []));
    },
  };
}

/**
 * @template [Data=State]
 * @param {string} className
 * @param {Panel<Data>[]} panels
 * @returns {Panel<Data>}
 */
export function group(className, ...panels) {
  return {
    element: el("div", { class: className }, ...panels.map((panel) => panel.element)),
    show: (state) => panels.forEach((panel) => panel.show(state)),
  };
}

/**
 * One headline figure.
 *
 * @param {{ id: string, label: Child, how?: Provenance, value: Child, tone?: string }} figure
 * @param {Child[]} detail
 */
export function tile({ id, label, how, value, tone = "" }, ...detail) {
  return el(
    "div",
    { class: `tile ${tone}`, id: `${id}-tile` },
    el("div", { class: "label" }, label, how && badge(how)),
    el("div", { class: "value" }, value),
    el("div", { class: "note" }, ...detail),
  );
}

/** @param {Child[]} text */
export function note(...text) {
  return el("p", { class: "note" }, ...text);
}

/** @param {string} text */
export function nothingYet(text) {
  return el("p", { class: "nothing" }, text);
}
