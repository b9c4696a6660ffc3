// A small uPlot chart that follows its container's width and the theme.

import { el } from "./dom.js";
import { clock, roundSize, seconds } from "./format.js";
import { colour } from "./theme.js";

/** @import Plot from "uplot" */

const FONT = "11px Inter, system-ui, sans-serif";

/**
 * The vertical axis.
 *
 * @typedef {object} Unit
 * @property {(value: number) => string} format
 * @property {number[]} steps the distances that its ticks may have
 * @property {number} emptyTop its top while there is nothing to show
 */

/** @type {Unit} */
export const BYTES = {
  format: roundSize,
  steps: Array.from({ length: 60 }, (_, power) => 2 ** power),
  emptyTop: 2 ** 20,
};

/** @type {Unit} */
export const SECONDS = {
  format: seconds,
  steps: [0.001, 0.01, 0.1, 1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((step) => [step, 2 * step, 5 * step]),
  emptyTop: 1,
};

/** @typedef {{ scale: Plot.Scale, axis: Plot.Axis }} Across */

/**
 * Takes seconds since the epoch.
 *
 * @type {Across}
 */
export const TIME = {
  scale: {},
  axis: {
    space: 80,
    incrs: [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 43_200, 86_400, 604_800, 2_419_200],
    values: (_, ticks) => ticks.map((tick) => clock(1000 * tick)),
  },
};

/**
 * @typedef {object} ChartOptions
 * @property {Plot.Series[]} series
 * @property {Plot.Band[]} [bands]
 * @property {Across} across
 * @property {Unit} unit
 * @property {number} height
 * @property {(index: number | null) => void} onPoint told which point the pointer is at
 */

/** @param {ChartOptions} options */
export function createChart({ series, bands = [], across, unit, height, onPoint }) {
  const element = el("div", { class: "chart", "aria-hidden": "true", style: `height: ${height}px` });
  const axis = { font: FONT, stroke: () => colour("muted"), ticks: { show: false } };
  const plot = new uPlot(
    {
      width: 300,
      height,
      padding: [8, 22, 0, 0],
      legend: { show: false },
      cursor: { y: false, drag: { x: false }, points: { show: false } },
      scales: { x: across.scale, y: { range: (_, low, high) => [0, high > 0 ? 1.05 * high : unit.emptyTop] } },
      series: [{}, ...series.map((one) => ({ points: { show: false }, ...one }))],
      bands,
      axes: [
        { ...axis, size: 22, grid: { show: false }, ...across.axis },
        {
          ...axis,
          size: 56,
          gap: 2,
          space: 28,
          incrs: unit.steps,
          grid: { stroke: () => colour("line"), width: 1 },
          values: (_, ticks) => ticks.map(unit.format),
        },
      ],
      hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? null)] },
    },
    undefined,
    element,
  );
  new ResizeObserver(() => element.clientWidth > 0 && plot.setSize({ width: element.clientWidth, height })).observe(
    element,
  );
  return {
    element,
    /**
     * @param {number[]} positions
     * @param {(number | null)[][]} values
     */
    show: (positions, values) => plot.setData([positions, ...values]),
  };
}

/**
 * A colour of theme.css, pale enough to fill an area.
 *
 * @param {string} name
 */
export function tint(name) {
  return colour(name).replace(")", ", 0.16)");
}
