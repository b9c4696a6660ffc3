// The age table, with the threshold and the survivor target that sets it.

import { note, simpleCard } from "./card.js";
import { el } from "./dom.js";
import { size, sum } from "./format.js";
import { ageColour } from "./heap-tanks.js";
import { term } from "./terms.js";

export function agesCard() {
  return simpleCard(
    { id: "ages", title: "Ages of the survivors", how: ["modelled"] },
    ({ snapshot: { subject, shadow, real } }) =>
      shadow && [ageColumns(shadow, real.ageBytes), explanation(subject, shadow, real)],
  );
}

/**
 * @param {Pick<ShadowHeap, "ageBytes" | "survivorTargetBytes" | "tenuringThreshold">} shadow
 * @param {number[] | null} realAgeBytes
 */
export function ageColumns({ ageBytes, survivorTargetBytes, tenuringThreshold }, realAgeBytes) {
  const topBytes = 1.12 * Math.max(1, survivorTargetBytes, sum(ageBytes), ...(realAgeBytes ?? []));
  /** @param {number} bytes */
  const level = (bytes) => `${(100 * bytes) / topBytes}%`;
  return el(
    "div",
    { class: "age-table" },
    ...ageBytes.map((bytes, index) => {
      const age = index + 1;
      const realBytes = realAgeBytes?.[index];
      const figures = `Age ${age}: ${size(bytes)}${realBytes == null ? "" : `, real ${size(realBytes)}`}`;
      return el(
        "div",
        {
          class: age >= tenuringThreshold ? "age due" : "age",
          role: "img",
          "aria-label": figures,
          "aria-description": figures,
        },
        el("i", { class: "summed", style: `height: ${level(bytes > 0 ? sum(ageBytes.slice(0, age)) : 0)}` }),
        el("i", { style: `height: ${level(bytes)}; background: ${ageColour(age)}` }),
        !!realBytes && el("b", { style: `bottom: ${level(realBytes)}` }),
        el("span", {}, String(age)),
      );
    }),
    survivorTargetBytes > 0 &&
      el(
        "div",
        { class: "target", style: `bottom: ${level(survivorTargetBytes)}` },
        term("target", `target ${size(survivorTargetBytes)}`),
      ),
  );
}

/**
 * @param {Subject} subject
 * @param {ShadowHeap} shadow
 * @param {RealHeap} real
 */
function explanation({ flags }, { tenuringThreshold }, real) {
  return note(
    el("strong", { id: "threshold" }, term("threshold", `Threshold ${tenuringThreshold}`)),
    real.tenuringThreshold !== null && ` (real ${real.tenuringThreshold})`,
    flags.collector === "g1"
      ? " at the last collection; G1 sets it anew each time."
      : ": ages from the line on are promoted next.",
    " Pale bars sum the ages",
    real.ageBytes ? "; ticks are the JVM's own table." : ".",
  );
}
