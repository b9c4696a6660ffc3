import { el } from "./dom.js";
import { capitalised } from "./format.js";

/**
 * Radio buttons that look like one control.
 *
 * @template {string} Value
 * @param {string} name
 * @param {Value[]} values
 * @param {Value} chosen
 * @param {(value: Value) => void} onChoice
 */
export function choice(name, values, chosen, onChoice) {
  const buttons = values.map((value) => {
    const input = el("input", { type: "radio", name, value, checked: value === chosen });
    input.onchange = () => onChoice(value);
    return el("label", {}, input, capitalised(value));
  });
  return el("div", { class: "choice", role: "radiogroup", "aria-label": name }, ...buttons);
}
