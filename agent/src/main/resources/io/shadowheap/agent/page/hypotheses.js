// The generational hypotheses, tried on the watched program.

import { note, nothingYet, simpleCard, tile } from "./card.js";
import { el } from "./dom.js";
import { capitalised, margin, share, size } from "./format.js";
import { classCell, siteCell } from "./site-names.js";
import { survivalColumns } from "./survival.js";
import { term } from "./terms.js";

const NEPOTISM_ROWS = 10;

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
function body({ hypotheses, survival, nepotism }) {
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
    nepotism.length > 0 && el("div", { class: "scroller" }, nepotismTable(nepotism)),
  ];
}

/** @param {HeapReport["nepotism"]} sites */
function nepotismTable(sites) {
  const headings = [
    el("th", {}, "Site"),
    el("th", {}, "Class"),
    el("th", { class: "number" }, term("nepotism", "Held by dead old objects")),
    el("th", { class: "number" }, "Share of its survivors"),
  ];
  const rows = sites
    .slice(0, NEPOTISM_ROWS)
    .map((row) =>
      el(
        "tr",
        {},
        siteCell(row.site),
        classCell(row.class),
        el("td", { class: "number" }, `${size(row.bytes)} ${margin(row.bytes, row.standardError)}`),
        el("td", { class: "number" }, share(row.bytes, row.keptBytes)),
      ),
    );
  return el("table", { class: "sites nepotism" }, el("thead", {}, el("tr", {}, ...headings)), el("tbody", {}, ...rows));
}
