// The generational hypotheses, tried on the watched program.

import { note, nothingYet, simpleCard, tile } from "./card.js";
import { el } from "./dom.js";
import { capitalised } from "./format.js";
import { survivalColumns } from "./survival.js";

/** @type {Record<Hypothesis["verdict"], { value: string, tone?: string }>} */
const VERDICTS = {
  holds: { value: "Holds", tone: "good" },
  holds_partly: { value: "Holds partly" },
  fails: { value: "Does not hold", tone: "bad" },
  unknown: { value: "Too early to say" },
};

/** @returns {ReportPanel} */
export function hypothesesCard() {
  return simpleCard({ id: "hypotheses", title: "The generational hypotheses", how: ["sampled"] }, body);
}

/** @param {HeapReport} report */
function body({ hypotheses, survival }) {
  if (hypotheses.length === 0) {
    return [nothingYet("Deaths cannot be seen in this JVM.")];
  }
  const tiles = hypotheses.map(({ name, claim, verdict, evidence }) =>
    tile({ id: name, label: `${capitalised(name)}: ${claim.toLowerCase()}`, ...VERDICTS[verdict] }, evidence),
  );
  return [
    el("div", { class: "tiles" }, ...tiles),
    survival.length > 1 && survivalColumns(survival),
    survival.length > 1 &&
      note(
        "The share of the bytes that survive their first, second, … collection, with its sampling error. ",
        "Promoted objects drop out, since a young collection cannot tell when they die.",
      ),
  ];
}
