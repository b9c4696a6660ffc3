// What the scenario page shows at one position in a run.

import { el } from "./dom.js";
import { count, size, sum } from "./format.js";

const LISTED_STEPS = 9;
const KEPT_IN_OLD = ["compacted", "marked", "evacuated", "found_dead", "floating", "left"];

/** @type {Record<string, string>} */
const FATE_COLOURS = {
  born: "eden",
  born_in_survivor: "survivor",
  born_large: "large",
  born_humongous: "large",
  copied: "survivor",
  promoted_by_age: "age",
  promoted_by_dynamic_age: "dynamic_age",
  overflowed: "overflow",
  stuck: "bad",
  tenured: "full_gc",
  stayed_young: "eden",
  on_stack: "well",
  died: "died",
  freed: "died",
  found_dead: "died",
  floating: "died",
  left: "died",
};

/**
 * @param {Run} run
 * @param {number} position
 * @returns {HeapScene}
 */
export function sceneAt({ start, moments, regionBytes, heapBytes }, position) {
  const last = moments.slice(0, position).findLast((moment) => moment.gc);
  const keptBytes = sum(last?.moves.filter(({ fate }) => KEPT_IN_OLD.includes(fate)).map(({ bytes }) => bytes) ?? []);
  return {
    ...(moments[position - 1]?.heap ?? start),
    inherited: null,
    real: null,
    regions: regionBytes > 0 ? { regionBytes, heapBytes } : null,
    flow: last?.gc ? { id: last.gc.number, caption: last.headline, moves: last.gc.flow, keptBytes } : null,
  };
}

/**
 * What the heap picture has no place for.
 *
 * @param {HeapState} heap
 */
export function heapExtras({ oldMap, classBytes }) {
  return [
    oldMap &&
      el(
        "div",
        { id: "old-map" },
        el("small", {}, "Old, by address"),
        el(
          "div",
          { role: "img", "aria-label": "Which parts of old are in use" },
          ...[...oldMap].map((ninths) => el("i", { style: `opacity: ${Number(ninths) / 9}` })),
        ),
      ),
    classBytes > 0 && el("p", { id: "classes" }, "Beside the heap, classes take ", el("b", {}, size(classBytes)), "."),
  ];
}

/**
 * @param {Run} run
 * @param {number} position
 */
export function tell({ moments, layout, summary }, position) {
  const moment = moments[position - 1];
  const end = position === moments.length && el("p", { id: "summary" }, summary);
  if (!moment) {
    const hint = "Press Next or the → key to take a step, or Play to watch.";
    return [el("small", {}, "Start"), el("h3", {}, "An empty heap"), el("p", {}, layout), end || el("p", {}, hint)];
  }
  return [
    el("small", {}, `Line ${moment.line}`, moment.gc && ` · ${moment.gc.cause}`),
    el("h3", { class: moment.type }, moment.headline),
    ...moment.reasons.map((reason) => el("p", {}, reason)),
    moment.type === "program" &&
      moment.moves.length === 0 &&
      el("p", {}, "Nothing in the heap is freed or moved until a collection runs."),
    el("ul", {}, ...moment.moves.map(describe)),
    end,
  ];
}

/** @param {Move} move */
function describe({ who, objects, bytes, fate, what }) {
  return el(
    "li",
    {},
    el("i", { class: "swatch", style: `background: var(--${FATE_COLOURS[fate] ?? "old"})` }),
    el("b", {}, who, objects > 1 && el("small", {}, ` × ${count(objects)}`)),
    el("span", {}, size(bytes)),
    el("small", {}, what),
  );
}

/**
 * A window on the steps, since a run may have thousands.
 *
 * @param {Run} run
 * @param {number} position
 */
export function nearbySteps({ moments }, position) {
  const first = Math.max(0, Math.min(position - Math.ceil(LISTED_STEPS / 2), moments.length - LISTED_STEPS));
  return moments.slice(first, first + LISTED_STEPS).map(({ type, headline }, index) => {
    const value = first + index + 1;
    return el(
      "li",
      {},
      el(
        "button",
        { type: "button", class: type, value, "aria-current": value === position && "step" },
        el("small", {}, count(value)),
        headline,
      ),
    );
  });
}
