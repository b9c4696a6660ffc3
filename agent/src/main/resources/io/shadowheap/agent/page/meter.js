import { el } from "./dom.js";

/**
 * A labelled bar.
 *
 * @param {import("./dom.js").Child[]} label
 * @param {string} value
 * @param {number} fraction
 * @param {string} colour its name in theme.css
 */
export function meter(label, value, fraction, colour) {
  return el(
    "div",
    { class: "meter" },
    el("span", {}, ...label),
    el("span", { class: "number" }, value),
    el(
      "div",
      { class: "track" },
      el("div", { style: `width: ${100 * Math.min(1, fraction)}%; background: var(--${colour})` }),
    ),
  );
}
