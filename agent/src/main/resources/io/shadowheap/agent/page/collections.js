// The latest collections: their pauses, and where each sent the bytes.

import { note, nothingYet, simpleCard } from "./card.js";
import { el } from "./dom.js";
import { ABSENT, clock, count, pause, size, sum } from "./format.js";
import { badge, REASONS, term } from "./terms.js";

const ROWS = 6;

/** @type {CollectionKind[]} */
const KINDS = ["young", "mixed", "old", "full"];

export function collectionsCard() {
  return simpleCard({ id: "collections", title: "Collections and pauses", how: ["measured"] }, ({ snapshot }) =>
    snapshot.collections.length === 0
      ? [nothingYet("There has been no collection yet.")]
      : [
          el("div", {}, counts(snapshot.real), ...pauses(snapshot.collections)),
          el("div", { class: "scroller" }, table(snapshot)),
        ],
  );
}

/** @param {RealHeap} real */
function counts({ collections }) {
  return el(
    "ul",
    { class: "legend" },
    ...KINDS.filter((kind) => kind in collections).map((kind) =>
      el(
        "li",
        { "data-kind": kind },
        el("i", { class: `swatch ${kind}` }),
        el("b", {}, count(collections[kind] ?? 0)),
        term(`${kind} collection`, kind),
      ),
    ),
  );
}

/** @param {CollectionFlow[]} collections */
function pauses(collections) {
  const longest = Math.max(...collections.map((collection) => collection.pauseMillis));
  return [
    el(
      "div",
      { class: "pauses" },
      ...collections.map(({ number, kind, pauseMillis }) =>
        el("i", {
          class: `swatch ${kind}`,
          style: `height: ${(100 * pauseMillis) / Math.max(1, longest)}%`,
          "aria-description": `No. ${count(number)}, ${kind}: ${pause(pauseMillis)}`,
        }),
      ),
    ),
    note("The ", term("pause", "pauses"), ` of the last ${collections.length}. The longest took ${pause(longest)}.`),
  ];
}

/** @param {Snapshot} snapshot */
function table({ subject, shadow, collections }) {
  /** @param {string} text */
  const number = (text) => el("td", { class: "number" }, text);
  /** @param {string} name */
  const th = (name) => el("th", { scope: "col" }, name);
  /** @param {import("./dom.js").Child[]} name */
  const numberTh = (...name) => el("th", { scope: "col", class: "number" }, ...name);
  const modelled = shadow ? [numberTh(badge("modelled"), " Died"), numberTh("Copied"), numberTh("To old")] : [];
  return el(
    "table",
    {},
    el("thead", {}, el("tr", {}, th("No."), th("Time"), th("Kind and cause"), numberTh("Pause"), ...modelled)),
    el(
      "tbody",
      {},
      ...collections
        .slice(-ROWS)
        .reverse()
        .map((one) =>
          el(
            "tr",
            {},
            el("td", {}, count(one.number)),
            el("td", {}, clock(subject.startedEpochMillis + one.atMillis)),
            el("td", {}, el("i", { class: `swatch ${one.kind}` }), ` ${one.kind} `, el("small", {}, one.cause)),
            number(pause(one.pauseMillis)),
            ...(one.shadow ? moved(one.shadow).map((bytes) => number(bytes > 0 ? size(bytes) : ABSENT)) : []),
          ),
        ),
    ),
  );
}

/** @param {Moves} moves */
function moved({ diedBytes, copiedBytes, tenuredBytes }) {
  return [diedBytes, copiedBytes, sum(REASONS.map(([reason]) => tenuredBytes[reason] ?? 0))];
}
