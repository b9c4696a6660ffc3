// What the report says, in a few sentences.

import { note, simpleCard } from "./card.js";
import { el } from "./dom.js";

/** @returns {ReportPanel} */
export function findingsCard() {
  return simpleCard({ id: "findings", title: "Findings" }, (/** @type {HeapReport} */ { findings, caveats }) => [
    el("ol", { class: "findings" }, ...findings.map((finding) => el("li", {}, finding))),
    ...caveats.map((caveat) => note(caveat)),
  ]);
}
