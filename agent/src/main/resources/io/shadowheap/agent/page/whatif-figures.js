// A prediction beside today's figures, with its ranges and caveats.

import { note } from "./card.js";
import { el } from "./dom.js";
import { count, seconds, size } from "./format.js";
import { badge, term } from "./terms.js";

/** @import { Term } from "./terms.js" */

/** @type {{ key: Predicted, title: string, about: Term, format: (value: number) => string, hue: string }[]} */
const ROWS = [
  { key: "promotedBytes", title: "Promoted", about: "promoted", format: size, hue: "overflow" },
  { key: "gcSeconds", title: "GC time", about: "pause", format: seconds, hue: "dynamic_age" },
  { key: "survivedBytes", title: "Survived", about: "survived", format: size, hue: "survivor" },
  { key: "youngCollections", title: "Young collections", about: "young collection", format: count, hue: "eden" },
  { key: "fullCollections", title: "Full collections", about: "full collection", format: count, hue: "full_gc" },
];

const OUT_OF_MEMORY = {
  no: null,
  possible: "It may run out of memory: the live data could fill this heap.",
  likely: "It is likely to run out of memory: the live data does not fit this heap.",
};

/** @param {Forecast} forecast */
export function forecastFigures({ answer: { prediction, today, caveats } }) {
  const risk = OUT_OF_MEMORY[prediction.outOfMemory];
  const unprobed = { ...today, fullCollections: today.fullCollections - today.probes };
  /** @param {import("./dom.js").Child[]} name */
  const th = (...name) => el("th", { scope: "col", class: "number" }, ...name);
  return [
    ...caveats.filter(({ serious }) => serious).map(({ text }) => el("p", { class: "banner" }, text)),
    el(
      "table",
      { class: "forecast" },
      el(
        "thead",
        {},
        el(
          "tr",
          {},
          el("td"),
          th(badge("measured"), " Today"),
          th("Predicted"),
          th(term("range", "Range")),
          th("● predicted ┆ today"),
        ),
      ),
      el("tbody", {}, ...ROWS.map((row) => figure(row, unprobed[row.key], prediction[row.key]))),
    ),
    risk && el("p", { class: "banner alarm" }, risk),
    el("code", { class: "flags" }, prediction.flags.join(" ")),
    ...caveats.filter(({ serious }) => !serious).map(({ text }) => note(text)),
  ];
}

/**
 * @param {(typeof ROWS)[number]} row
 * @param {number} today
 * @param {Estimate} predicted
 */
function figure({ key, title, about, format, hue }, today, { estimate, low, high }) {
  /** @param {number} value */
  const at = (value) => `${(100 * value) / (Math.max(today, high) || 1)}%`;
  return el(
    "tr",
    { "data-figure": key },
    el("th", { scope: "row" }, term(about, title)),
    el("td", { class: "number today" }, format(today)),
    el("td", { class: "number estimate" }, el("strong", {}, format(estimate))),
    el("td", { class: "number range" }, `${format(low)} to ${format(high)}`),
    el(
      "td",
      { class: "spread", "aria-hidden": "true" },
      el(
        "div",
        { style: `--hue: var(--${hue})` },
        el("i", { class: "band", style: `left: ${at(low)}; width: ${at(high - low)}` }),
        el("i", { class: "was", style: `left: ${at(today)}` }),
        el("i", { class: "dot", style: `left: ${at(estimate)}` }),
      ),
    ),
  );
}
