// The saved report: the page's cards, on figures that no longer change.

import { blameCards } from "./blame.js";
import { group, note, simpleCard } from "./card.js";
import { byId, el, patch } from "./dom.js";
import { embedded } from "./embedded.js";
import { findingsCard } from "./findings.js";
import { ABSENT, capitalised, change, duration, size } from "./format.js";
import { hypothesesCard } from "./hypotheses.js";
import { leaksCard } from "./leaks.js";
import { subjectFacts } from "./subject.js";
import { term } from "./terms.js";
import { enableTooltips } from "./tooltip.js";

const report = /** @type {HeapReport} */ (embedded());
const { subject, elapsedMillis } = report;
const started = new Date(subject.startedEpochMillis).toISOString().slice(0, 16).replace("T", " ");

document.title = `${subject.application} · shadowheap report`;
patch(byId("subject"), ...subjectFacts(subject), el("span", {}, `${duration(elapsedMillis)} from ${started} UTC`));
const totalsCard = simpleCard({ id: "totals", title: "Shadow against real" }, totals);
const cards = group(
  "stack",
  group("split", findingsCard(), totalsCard),
  leaksCard(),
  blameCards(report),
  hypothesesCard(),
);
byId("view").replaceChildren(cards.element);
cards.show(report);
enableTooltips();

/** @param {HeapReport} report */
function totals({ allocatedBytes, shadow, real, drift }) {
  /** @type {Quantity[]} */
  const quantities = shadow ? ["allocated", "survived", "promoted"] : ["allocated"];
  const rows = quantities.map((quantity) => {
    const recent = drift.find((each) => each.quantity === quantity);
    const atLeast = quantity === "promoted" && real.understatedCollections > 0 ? "≥ " : "";
    const cells = [
      size(shadow?.[`${quantity}Bytes`] ?? allocatedBytes),
      atLeast + size(real[`${quantity}Bytes`]),
      recent?.ratio == null ? ABSENT : change(recent.ratio),
    ];
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, term(quantity, capitalised(quantity))),
      ...cells.map((cell) => el("td", { class: "number" }, cell)),
    );
  });
  const headings = [term("shadow"), term("real"), term("drift")].map((name) => el("th", { class: "number" }, name));
  const drifting = drift.filter(({ withinTolerance }) => !withinTolerance).map(({ quantity }) => quantity);
  return [
    el("table", {}, el("tr", {}, el("td"), ...headings), ...rows),
    drifting.length > 0 && note(`Outside the tolerance: ${drifting.join(", ")}.`),
  ];
}
