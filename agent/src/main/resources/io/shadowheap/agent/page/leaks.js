// The verdict on leaks, and each suspect with its growth and its stack.

import { note, simpleCard } from "./card.js";
import { el, svg } from "./dom.js";
import { count, duration, margin, roughly, size } from "./format.js";
import { meter } from "./meter.js";
import { term } from "./terms.js";

const FRAMES_SHOWN = 8;

/** @returns {ReportPanel} */
export function leaksCard() {
  return simpleCard({ id: "leaks", title: "Leaks", how: ["sampled"] }, body);
}

/** @param {HeapReport} report */
function body({ leaks, leakEvidence, subject }) {
  const { enough, verdict, oldCollections, oldCollectionsNeeded: needed } = leakEvidence;
  return [
    el("p", { class: `leak-verdict ${leaks.length > 0 ? "bad" : enough ? "good" : ""}` }, verdict),
    !enough &&
      subject.followsLifetimes &&
      meter(
        [term("old collection", "Old collections")],
        `${oldCollections} of ${needed}`,
        oldCollections / needed,
        "old",
      ),
    ...leaks.map(suspect),
    note(
      "Dead objects in old look alive until an old collection, so only what outlives those counts. ",
      "A cache that has not yet begun to evict looks like a leak.",
    ),
  ];
}

/** @param {Leak} leak */
function suspect(leak) {
  const { bytesPerSecond, stack } = leak;
  const rate = bytesPerSecond >= 1024 ? `${size(bytesPerSecond)}/s` : `${size(3600 * bytesPerSecond)}/h`;
  const figures = [
    ["Grows by", `${rate} ${margin(bytesPerSecond, leak.standardError)}`],
    ["Holds", size(leak.liveBytes)],
    ["Fills the heap in", roughly(leak.secondsUntilFull)],
    ["Evidence", `${count(leak.oldCollections)} old collections`],
  ];
  return el(
    "article",
    { class: "suspect", "data-key": `${leak.site} ${leak.class}` },
    el(
      "div",
      {},
      el("h3", {}, leak.site, " ", el("span", {}, leak.class)),
      el("dl", {}, ...figures.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value)))),
      el(
        "ol",
        { style: `max-height: ${FRAMES_SHOWN * 1.5}em`, tabindex: 0, "aria-label": "Call stack" },
        ...stack.map((frame) => el("li", { class: frame === leak.site && "site" }, frame)),
      ),
    ),
    growth(leak.growth),
  );
}

/** @param {Leak["growth"]} points */
function growth(points) {
  const endMillis = Math.max(1, ...points.map(({ atMillis }) => atMillis));
  const topBytes = Math.max(1, ...points.map(({ bytes }) => bytes));
  const line = points.map(({ atMillis, bytes }) => `${atMillis / endMillis},${1 - bytes / topBytes}`).join(" ");
  return el(
    "figure",
    { class: "growth" },
    el("small", {}, size(topBytes)),
    svg(
      "svg",
      { viewBox: "0 0 1 1", preserveAspectRatio: "none", role: "img", "aria-label": "Its growth over the run" },
      svg("polygon", { points: `${line} 1,1` }),
      svg("polyline", { points: line }),
    ),
    el("figcaption", {}, el("small", {}, "start"), el("small", {}, duration(endMillis))),
  );
}
