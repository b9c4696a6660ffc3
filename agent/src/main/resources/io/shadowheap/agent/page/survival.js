// Pictures of survival by age.

import { el, svg } from "./dom.js";
import { share } from "./format.js";

const MAX_AGE = 16;
/** As in AgeStep.isTelling. */
const MAX_ERROR = 0.12;

/**
 * The share still alive after each collection, from all at birth. The curve ends where too few are still young.
 *
 * @param {AgeStep[]} curve
 */
export function survivalSpark(curve) {
  const vagueFrom = curve.findIndex(({ standardError }) => standardError > MAX_ERROR);
  const steps = vagueFrom < 0 ? curve : curve.slice(0, vagueFrom);
  const shares = steps.map(({ remaining }) => share(remaining, 1));
  const words = `Alive after 1, 2, … collections: ${shares.join(", ")}`;
  const points = [1, ...steps.map(({ remaining }) => remaining)].map((alive, age) => `${5 * age},${19 - 17 * alive}`);
  return (
    steps.length > 0 &&
    el(
      "span",
      { class: "spark", "aria-description": words },
      svg(
        "svg",
        { width: 5 * MAX_AGE, height: 20, role: "img", "aria-label": words },
        svg("polygon", { points: `0,20 ${points.join(" ")} ${5 * steps.length},20` }),
        svg("polyline", { points: points.join(" ") }),
      ),
      shares[0],
    )
  );
}

/**
 * A column for each age: the share that survives that collection, with its sampling error.
 *
 * @param {AgeStep[]} steps
 */
export function survivalColumns(steps) {
  return el(
    "div",
    { class: "survival" },
    ...steps.map(({ age, rate, standardError }) => {
      const low = Math.max(0, rate - 2 * standardError);
      const high = Math.min(1, rate + 2 * standardError);
      const words = `${share(rate, 1)} survive collection ${age} (${share(low, 1)} to ${share(high, 1)})`;
      return el(
        "div",
        { role: "img", "aria-label": words, "aria-description": words },
        el("i", { style: `height: ${100 * rate}%` }),
        el("b", { style: `bottom: ${100 * low}%; height: ${100 * (high - low)}%` }),
        el("small", { style: `bottom: ${100 * high}%` }, share(rate, 1)),
        el("span", {}, String(age)),
      );
    }),
  );
}
