// One figure over time, shadow against real.

import { BYTES, createChart, TIME, tint } from "./chart.js";
import { el, patch } from "./dom.js";
import { change, clock, size } from "./format.js";
import { term } from "./terms.js";
import { colour } from "./theme.js";

const HEIGHT = 140;

/**
 * @typedef {object} Compared
 * @property {string} id a quantity, where drift is kept for it
 * @property {import("./terms.js").Term} name
 * @property {string} title
 * @property {string} hue its colour's name in theme.css
 * @property {(point: HistoryPoint) => number | null | undefined} [shadow]
 * @property {(point: HistoryPoint) => number | null | undefined} real
 */

/** @param {Compared} compared */
export function comparison({ id, name, title, hue, shadow, real }) {
  const heading = el("h3");
  const readout = el("p", { class: "readout" });
  /** @type {{ snapshot: Snapshot, points: HistoryPoint[] } | null} */
  let shown = null;
  /** @type {number | null} */
  let pointed = null;
  const chart = createChart({
    series: [
      { stroke: () => colour(hue), fill: () => tint(hue), width: 2.5 },
      { stroke: () => colour("ink"), width: 1.25, dash: [4 * devicePixelRatio, 3 * devicePixelRatio] },
    ],
    across: TIME,
    unit: BYTES,
    height: HEIGHT,
    onPoint(index) {
      pointed = index;
      showReadout();
    },
  });

  function showReadout() {
    const point = shown?.points.at(pointed ?? -1);
    if (!shown || !point) {
      return;
    }
    const { subject, real: realHeap } = shown.snapshot;
    const isUnderstated = id === "promoted" && realHeap.understatedCollections > 0;
    patch(
      readout,
      shadow &&
        el(
          "span",
          {},
          el("i", { class: "swatch", style: `background: var(--${hue})` }),
          el("b", { class: "shadow" }, size(shadow(point))),
        ),
      el(
        "span",
        {},
        el("i", { class: "swatch real" }),
        isUnderstated ? "real ≥ " : "real ",
        el("b", { class: "real" }, size(real(point))),
      ),
      pointed !== null && el("span", {}, clock(subject.startedEpochMillis + point.atMillis)),
    );
  }

  return {
    element: el("figure", { "data-compared": id }, heading, readout, chart.element),
    /**
     * @param {Snapshot} snapshot
     * @param {HistoryPoint[]} points
     */
    show(snapshot, points) {
      shown = { snapshot, points };
      const drift = snapshot.drift.find((one) => one.quantity === id);
      patch(heading, term(name, title), drift && driftChip(drift));
      showReadout();
      chart.show(
        points.map((point) => (snapshot.subject.startedEpochMillis + point.atMillis) / 1000),
        [shadow, real].map((figure) => points.map((point) => figure?.(point) ?? null)),
      );
    },
  };
}

/** @param {Drift} drift */
function driftChip({ ratio, withinTolerance }) {
  const text = `${withinTolerance ? "✓" : "✕"} ${ratio === null ? "real is 0" : `drift ${change(ratio)}`}`;
  return el("span", { class: `chip ${withinTolerance ? "good" : "bad"}` }, term("drift", text));
}
