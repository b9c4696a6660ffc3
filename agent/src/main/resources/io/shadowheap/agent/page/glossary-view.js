import { simpleCard } from "./card.js";
import { el } from "./dom.js";
import { capitalised } from "./format.js";
import { TERMS } from "./terms.js";

/** Every term with its explanation. */
export function glossaryView() {
  return simpleCard({ id: "terms", title: "Terms" }, () => [
    el(
      "dl",
      { class: "glossary" },
      ...Object.entries(TERMS).map(([name, text]) =>
        el("div", {}, el("dt", {}, capitalised(name)), el("dd", {}, text)),
      ),
    ),
  ]);
}
