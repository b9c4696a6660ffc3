// The live page's views of the report, which the agent works out only while one of them is open.

import { blameCards } from "./blame.js";
import { group, nothingYet } from "./card.js";
import { el } from "./dom.js";
import { findingsCard } from "./findings.js";
import { hypothesesCard } from "./hypotheses.js";
import { leaksCard } from "./leaks.js";

export const promotionView = () => viewOf((report) => group("stack", findingsCard(), blameCards(report)));
export const leaksView = () => viewOf(leaksCard);
export const lifetimesView = () => viewOf(hypothesesCard);

/**
 * @param {(first: HeapReport) => ReportPanel} create
 * @returns {Panel}
 */
function viewOf(create) {
  const element = el("div", {}, nothingYet("Reading the heap…"));
  /** @type {ReportPanel | null} */
  let panel = null;
  /** @type {HeapReport | null} */
  let shown = null;
  return {
    element,
    show({ report }) {
      if (report && report !== shown) {
        if (!panel || report.subject.startedEpochMillis !== shown?.subject.startedEpochMillis) {
          panel = create(report);
          element.replaceChildren(panel.element);
        }
        shown = report;
        panel.show(report);
      }
    },
  };
}
