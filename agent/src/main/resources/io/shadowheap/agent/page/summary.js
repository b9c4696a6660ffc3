// The headline figures.

import { tile } from "./card.js";
import { el, patch } from "./dom.js";
import { ABSENT, count, pause, seconds, share, size, sum } from "./format.js";
import { isCode, shortSite } from "./site-names.js";
import { term } from "./terms.js";
import { verdictTile } from "./verdict.js";

const RATE_MILLIS = 60_000;

/** @returns {Panel} */
export function summary() {
  const element = el("section", { class: "tiles", "aria-label": "Summary" });
  return {
    element,
    show(state) {
      const { snapshot } = state;
      patch(
        element,
        verdictTile(snapshot),
        allocation(state),
        snapshot.shadow && promotion(state),
        pauses(state),
        blame(state),
      );
    },
  };
}

/**
 * How much a total grew over the last minute.
 *
 * @param {HistoryPoint[]} history
 * @param {(point: HistoryPoint) => number | null} total
 */
function lately(history, total) {
  const last = history.at(-1);
  const first = last && history.find((point) => point.atMillis >= last.atMillis - RATE_MILLIS);
  const growth = first && last ? (total(last) ?? 0) - (total(first) ?? 0) : 0;
  const millis = first && last ? last.atMillis - first.atMillis : 0;
  return { growth, millis, rate: millis > 0 ? `${size((1000 * growth) / millis)}/s` : ABSENT };
}

/** @param {State} state */
function allocation({ snapshot, history }) {
  return tile(
    {
      id: "allocated",
      label: term("allocated", "Allocating"),
      how: snapshot.subject.capture === "sites" ? "measured" : "sampled",
      value: lately(history, (point) => point.shadowAllocatedBytes).rate,
    },
    `${size(snapshot.allocatedBytes)} in all.`,
  );
}

/** @param {State} state */
function promotion({ history }) {
  const promoted = lately(history, (point) => point.shadowPromotedBytes);
  const allocated = lately(history, (point) => point.shadowAllocatedBytes);
  return tile(
    { id: "promoted", label: term("promoted", "Promoting"), how: "modelled", value: promoted.rate },
    promoted.growth > 0 ? `${share(promoted.growth, allocated.growth)} of allocation.` : "Nothing of late.",
  );
}

/** @param {State} state */
function pauses({ snapshot: { real }, history }) {
  const { growth, millis } = lately(history, (point) => point.pauseMillis);
  const collections = sum(Object.values(real.collections));
  return tile(
    { id: "paused", label: term("pause", "Paused"), how: "measured", value: share(growth, millis) },
    collections === 0
      ? "No collection yet."
      : `${real.pauseMillis === 0 ? pause(0) : seconds(real.pauseMillis / 1000)} in ${count(collections)} GC${collections > 1 ? "s" : ""}.`,
  );
}

/** @param {State} state */
function blame({ sites }) {
  /** @param {Quantity} quantity */
  const worst = (quantity) =>
    sites.rows
      .filter((row) => isCode(row) && row[`${quantity}Bytes`] > 0)
      .sort((one, other) => other[`${quantity}Bytes`] - one[`${quantity}Bytes`])[0];
  const quantity = worst("promoted") ? "promoted" : "allocated";
  const site = worst(quantity);
  const label = term("site", quantity === "promoted" ? "Fills old the most" : "Allocates the most");
  return tile(
    { id: "blame", label, how: "sampled", value: site ? shortSite(site.site) : ABSENT, tone: "code" },
    site
      ? `${share(site[`${quantity}Bytes`], sites.total[`${quantity}Bytes`])} of all bytes ${quantity}, as ${site.className}.`
      : "No allocation has been sampled yet.",
  );
}
