// Promotion and GC time against the young size, with the sliders' choice marked.

import { BYTES, createChart, SECONDS, tint } from "./chart.js";
import { el, patch } from "./dom.js";
import { roundSize, seconds, size } from "./format.js";
import { colour } from "./theme.js";

const HEIGHT = 190;

/** @type {import("./chart.js").Across} */
const YOUNG_SIZE = {
  scale: { time: false, distr: 3, log: 2, range: (_, least, most) => [least, most] },
  axis: { space: 50, values: (_, ticks) => ticks.map((bytes) => (bytes ? roundSize(bytes) : "")) },
};

export function youngCurves() {
  const charts = [
    curve({ key: "promotedBytes", title: "Promoted", hue: "overflow", format: size }, BYTES),
    curve({ key: "gcSeconds", title: "GC time", hue: "dynamic_age", format: seconds }, SECONDS),
  ];
  /** @type {Prediction[]} */
  let points = [];
  /** @type {Prediction | null} */
  let choice = null;
  const draw = () => charts.forEach((chart) => choice && chart.show(points, choice));
  return {
    element: el("div", { class: "charts" }, ...charts.map((chart) => chart.element)),
    draw,
    /** @param {Prediction[]} predictions */
    showCurve(predictions) {
      points = predictions;
      draw();
    },
    /** @param {Forecast} forecast */
    showChoice({ answer }) {
      choice = answer.prediction;
      draw();
    },
  };
}

/**
 * @param {{ key: Predicted, title: string, hue: string, format: (value: number) => string }} figure
 * @param {import("./chart.js").Unit} unit
 */
function curve({ key, title, hue, format }, unit) {
  const readout = el("p", { class: "readout" });
  /** @type {Prediction[]} */
  let shown = [];
  let chosen = 0;
  const chart = createChart({
    series: [
      { stroke: "transparent" },
      { stroke: "transparent" },
      { stroke: () => colour(hue), width: 2.5 },
      { points: { show: true, size: 11, width: 2, stroke: () => colour("card"), fill: () => colour("ink") } },
    ],
    bands: [{ series: [1, 2], fill: () => tint(hue) }],
    across: YOUNG_SIZE,
    height: HEIGHT,
    unit,
    onPoint: showReadout,
  });

  /** @param {number | null} index */
  function showReadout(index) {
    const point = shown[index ?? chosen];
    if (point) {
      const { estimate, low, high } = point[key];
      patch(
        readout,
        el("span", {}, el("b", {}, format(estimate)), ` with ${roundSize(point.youngBytes)}`),
        el("span", {}, `range ${format(low)} to ${format(high)}`),
      );
    }
  }

  return {
    element: el("figure", { "data-curve": key }, el("h3", {}, title), readout, chart.element),
    /**
     * @param {Prediction[]} points
     * @param {Prediction} choice
     */
    show(points, choice) {
      shown = [...points.filter((point) => point.youngBytes !== choice.youngBytes), choice];
      shown.sort((one, other) => one.youngBytes - other.youngBytes);
      chosen = shown.indexOf(choice);
      const figures = shown.map((point) => point[key]);
      chart.show(
        shown.map((point) => point.youngBytes),
        [
          figures.map(({ high }) => high),
          figures.map(({ low }) => low),
          figures.map(({ estimate }) => estimate),
          figures.map(({ estimate }, index) => (index === chosen ? estimate : null)),
        ],
      );
      showReadout(null);
    },
  };
}
