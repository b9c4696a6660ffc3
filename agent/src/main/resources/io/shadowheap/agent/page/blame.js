// Who allocates, keeps and promotes: a flame graph and a table, which share a measure and a search.

import { blameTable } from "./blame-table.js";
import { card } from "./card.js";
import { choice } from "./choice.js";
import { el } from "./dom.js";
import { flameGraph } from "./flame-graph.js";
import { pathsOf } from "./flame-tree.js";
import { MEASURES } from "./measures.js";

/**
 * @param {HeapReport} first
 * @returns {ReportPanel}
 */
export function blameCards(first) {
  const graph = flameGraph();
  const table = blameTable();
  const search = el("input", { type: "search", placeholder: "Search frames and classes", "aria-label": "Search" });
  let report = first;
  let inverted = false;
  let paths = pathsOf(report, inverted);
  let measure = first.measures.find((name) => first.sites.some((row) => row[MEASURES[name].key] > 0)) ?? "allocated";

  function draw() {
    const text = search.value.trim().toLowerCase();
    const matches = text ? (/** @type {string} */ name) => name.toLowerCase().includes(text) : null;
    graph.show({ paths, measure: MEASURES[measure], matches });
    table.show(report, MEASURES[measure], matches);
  }

  /** @param {HeapReport} newer */
  function show(newer) {
    report = newer;
    paths = pathsOf(report, inverted);
    draw();
  }

  search.oninput = draw;
  const controls = el(
    "div",
    { class: "controls" },
    choice("measure", first.measures, measure, (name) => {
      measure = name;
      draw();
    }),
    choice("order", ["callers first", "sites first"], "callers first", (order) => {
      inverted = order === "sites first";
      show(report);
    }),
    search,
  );
  const flame = card({ id: "flame", title: "Call stacks", how: ["sampled"], control: controls }, graph.element);
  return { element: el("div", { class: "stack" }, flame, table.element), show };
}
