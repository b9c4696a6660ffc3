// The leading sites or classes, with their sampling errors, survival curves and ways into old.

import { card, note } from "./card.js";
import { choice } from "./choice.js";
import { el, patch } from "./dom.js";
import { capitalised, count, margin, share, size, sum } from "./format.js";
import { MEASURES } from "./measures.js";
import { classCell, siteCell } from "./site-names.js";
import { survivalSpark } from "./survival.js";
import { REASONS, term } from "./terms.js";

/** @import { MeasureColumn } from "./measures.js" */

const FIRST_ROWS = 12;
const MORE_ROWS = 50;

export function blameTable() {
  const table = el("table", { class: "sites blame" });
  const footer = el("div");
  const more = el("button", { type: "button" }, "Show more");
  let limit = FIRST_ROWS;
  let bySite = true;
  let redraw = () => {};

  /**
   * @param {HeapReport} report
   * @param {MeasureColumn} measure
   * @param {((name: string) => boolean) | null} matches
   */
  function show(report, measure, matches) {
    redraw = () => show(report, measure, matches);
    /** @type {(ClassRow | SiteRow)[]} */
    const all = bySite ? report.sites : report.classes;
    const found = all
      .filter((row) => row[measure.key] > 0)
      .filter((row) => !matches || matches(row.class) || ("site" in row && matches(row.site)))
      .sort((one, other) => other[measure.key] - one[measure.key]);
    const columns = report.measures.map((name) => MEASURES[name]);
    const fates = bySite && report.shadow !== null;
    const headings = [
      bySite && el("th", {}, term("site", "Site")),
      el("th", {}, "Class"),
      ...columns.map(({ name }) =>
        el(
          "th",
          { class: "number", "aria-sort": name === measure.name && "descending" },
          term(name, capitalised(name)),
        ),
      ),
      fates && el("th", {}, term("survival curve", "Survival")),
      fates && el("th", {}, "Way into old"),
    ];
    const rows = found
      .slice(0, limit)
      .map((row) =>
        el(
          "tr",
          {},
          "site" in row && siteCell(row.site),
          classCell(row.class),
          ...columns.map(({ key }) => figureCell(row[key], row.standardError[key])),
          fates && "site" in row && el("td", {}, survivalSpark(row.survival)),
          fates && "site" in row && waysCell(row.tenuredBytes),
        ),
      );
    patch(table, el("thead", {}, el("tr", {}, ...headings)), el("tbody", {}, ...rows));
    patch(
      footer,
      note(
        `${count(rows.length)} of ${count(found.length)}, by ${measure.name} bytes. ± is the `,
        term("sampling error"),
        ".",
      ),
    );
    more.hidden = rows.length >= found.length;
  }

  more.onclick = () => {
    limit += MORE_ROWS;
    redraw();
  };
  const grouping = choice("grouping", ["sites", "classes"], "sites", (group) => {
    bySite = group === "sites";
    redraw();
  });
  const control = el("div", { class: "controls" }, grouping);
  return {
    element: card(
      { id: "leaders", title: "Sites and classes", how: ["sampled"], control },
      el("div", { class: "scroller" }, table),
      el("footer", {}, footer, more),
    ),
    show,
  };
}

/**
 * @param {number} bytes
 * @param {number} standardError
 */
function figureCell(bytes, standardError) {
  return el(
    "td",
    { class: bytes ? "number" : "number zero" },
    size(bytes),
    el("small", {}, margin(bytes, standardError)),
  );
}

/** @param {Tenured} tenured */
function waysCell(tenured) {
  const allBytes = sum(Object.values(tenured));
  const ways = REASONS.map(([reason, name]) => ({ reason, name, bytes: tenured[reason] ?? 0 }))
    .filter(({ bytes }) => bytes > 0)
    .sort((one, other) => other.bytes - one.bytes);
  const words = ways.map(({ name, bytes }) => `${share(bytes, allBytes)} ${name}`);
  const parts = ways.map(({ reason, bytes }) =>
    el("i", { style: `flex: ${bytes / allBytes}; background: var(--${reason})` }),
  );
  return el(
    "td",
    {},
    ways.length > 0 &&
      el("span", { class: "ways", "aria-description": words.join(", ") }, el("span", {}, ...parts), words[0]),
  );
}
