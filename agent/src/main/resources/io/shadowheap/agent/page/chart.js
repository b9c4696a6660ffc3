// A small uPlot chart that follows its container's width and the theme.

import { el } from "./dom.js";
import { clock } from "./format.js";
import { colour } from "./theme.js";

/** @import Plot from "uplot" */

const HEIGHT = 140;
/** The top of a chart that has nothing to show yet. */
const SMALLEST_BYTES = 2 ** 20;
const FONT = "11px Inter, system-ui, sans-serif";

/**
 * @typedef {object} ChartOptions
 * @property {Plot.Series[]} series
 * @property {(value: number) => string} format
 * @property {number[]} steps the distances that ticks may have on the vertical axis
 * @property {(index: number | null) => void} onPoint told which point the pointer is at
 */

/** @param {ChartOptions} options */
export function createChart({ series, format, steps, onPoint }) {
  const element = el("div", { class: "chart", "aria-hidden": "true", style: `height: ${HEIGHT}px` });
  const axis = { font: FONT, stroke: () => colour("muted"), ticks: { show: false } };
  const plot = new uPlot(
    {
      width: 300,
      height: HEIGHT,
      padding: [8, 22, 0, 0],
      legend: { show: false },
      cursor: { y: false, drag: { x: false }, points: { show: false } },
      scales: { y: { range: (_, low, high) => [0, high > 0 ? 1.05 * high : SMALLEST_BYTES] } },
      series: [{}, ...series.map((one) => ({ points: { show: false }, ...one }))],
      axes: [
        {
          ...axis,
          size: 22,
          space: 80,
          grid: { show: false },
          incrs: TIME_STEPS,
          values: (_, ticks) => ticks.map((seconds) => clock(1000 * seconds)),
        },
        {
          ...axis,
          size: 56,
          gap: 2,
          space: 28,
          incrs: steps,
          grid: { stroke: () => colour("line"), width: 1 },
          values: (_, ticks) => ticks.map(format),
        },
      ],
      hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? null)] },
    },
    undefined,
    element,
  );
  new ResizeObserver(
    () => element.clientWidth > 0 && plot.setSize({ width: element.clientWidth, height: HEIGHT }),
  ).observe(element);
  return {
    element,
    /**
     * @param {number[]} epochMillis
     * @param {(number | null)[][]} values
     */
    show: (epochMillis, values) => plot.setData([epochMillis.map((millis) => millis / 1000), ...values]),
  };
}

const TIME_STEPS = [
  1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 43_200, 86_400, 604_800, 2_419_200,
];
