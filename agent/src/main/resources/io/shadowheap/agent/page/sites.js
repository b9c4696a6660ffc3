// The table of allocation sites. The agent sends the top ones, and all only once the reader asks for more.

import { card, note } from "./card.js";
import { el, patch } from "./dom.js";
import { capitalised, count, size } from "./format.js";
import { MEASURES } from "./measures.js";
import { classCell, siteCell } from "./site-names.js";
import { TERMS } from "./terms.js";

const FIRST_ROWS = 10;
const MORE_ROWS = 50;

/** @typedef {{ key: keyof SiteFigures, name: string, about: string, hue?: string }} Column */

const { promoted: PROMOTED, survived: SURVIVED, live: LIVE, allocated: ALLOCATED } = MEASURES;
/** @type {Column[]} */
const NAMES = [
  { key: "site", name: "site", about: TERMS.site },
  { key: "className", name: "class", about: "The class of the objects allocated." },
];

/**
 * @param {Feed} feed
 * @returns {Panel}
 */
export function sitesCard(feed) {
  const search = el("input", { type: "search", placeholder: "Search sites and classes", "aria-label": "Search sites" });
  const table = el("table", { class: "sites" });
  const footer = el("div");
  const more = el("button", { type: "button" }, "Show more");
  let limit = FIRST_ROWS;
  /** @type {{ key: keyof SiteFigures, descending: boolean } | null} */
  let chosen = null;

  /** @param {State} state */
  function show(state) {
    const { snapshot, sites } = state;
    const measures = snapshot.shadow
      ? [PROMOTED, SURVIVED, LIVE, ALLOCATED]
      : snapshot.subject.followsLifetimes
        ? [LIVE, ALLOCATED]
        : [ALLOCATED];
    const columns = [...NAMES, ...measures];
    const order = chosen ?? {
      key: (measures.find(({ key }) => Number(sites.total[key]) > 0) ?? ALLOCATED).key,
      descending: true,
    };
    const words = search.value.toLowerCase().split(" ").filter(Boolean);
    const isTopOnly = words.length === 0 && limit === FIRST_ROWS && order.descending && order.key.endsWith("Bytes");
    feed.want("allSites", !isTopOnly);

    const matches = sites.rows
      .filter((row) => words.every((word) => `${row.site} ${row.className}`.toLowerCase().includes(word)))
      .sort(
        (one, other) =>
          (order.descending ? -1 : 1) * compare(one[order.key], other[order.key]) ||
          other.allocatedBytes - one.allocatedBytes,
      );
    const rows = matches.slice(0, limit);
    const found = words.length > 0 ? matches.length : sites.count;
    patch(
      table,
      el("thead", {}, el("tr", {}, ...columns.map((column) => heading(column, order)))),
      el("tbody", {}, ...rows.map((row) => el("tr", {}, ...columns.map((column) => cell(column, row, sites.total))))),
    );
    patch(
      footer,
      note(`${count(rows.length)} of ${count(found)}${words.length > 0 ? " that match" : ""}.`, unfollowed(snapshot)),
    );
    more.hidden = rows.length >= found;

    search.oninput = () => show(state);
    more.onclick = () => {
      limit += MORE_ROWS;
      show(state);
    };
    table.onclick = ({ target }) => {
      const clicked = columns.find(({ key }) => target instanceof HTMLButtonElement && target.value === key);
      if (clicked) {
        chosen = { key: clicked.key, descending: clicked.key === order.key ? !order.descending : Boolean(clicked.hue) };
        show(state);
      }
    };
  }

  const title = { id: "sites", title: "Allocation sites", control: search };
  return {
    element: card(
      { ...title, how: ["sampled"] },
      el("div", { class: "scroller" }, table),
      el("footer", {}, footer, more),
    ),
    show,
  };
}

/**
 * @param {string | number} one
 * @param {string | number} other
 */
function compare(one, other) {
  return one < other ? -1 : Number(one > other);
}

/**
 * @param {Column} column
 * @param {{ key: string, descending: boolean }} order
 */
function heading({ key, name, about, hue }, order) {
  return el(
    "th",
    {
      scope: "col",
      class: hue && "number",
      "aria-sort": key === order.key && (order.descending ? "descending" : "ascending"),
    },
    el("button", { type: "button", value: key, "aria-description": about }, capitalised(name)),
  );
}

/**
 * @param {Column} column
 * @param {SiteFigures} row
 * @param {SiteFigures} total
 */
function cell({ key, hue }, row, total) {
  const value = row[key];
  if (typeof value === "number") {
    const percent = (100 * value) / Math.max(1, Number(total[key]));
    return el(
      "td",
      { class: value ? "number bar" : "number zero", style: `--share: ${percent}%; --hue: var(--${hue})` },
      size(value),
    );
  }
  return key === "site" ? siteCell(value) : classCell(value);
}

/** @param {Snapshot} snapshot */
function unfollowed({ shadow }) {
  return (
    Boolean(shadow?.unfollowedBytes) &&
    ` ${size(shadow?.unfollowedBytes)} of humongous arrays were not followed, since that would delay their collection. Their live bytes are estimated from those that were.`
  );
}
