// G1's heap as a count of regions in each role. The JVM does not say where each lies.

import { el } from "./dom.js";
import { count, roundSize, sum } from "./format.js";
import { term } from "./terms.js";

const MAX_CELLS = 256;

/**
 * @param {HeapScene} scene
 * @param {NonNullable<HeapScene["regions"]>} regions
 */
export function drawRegions({ used, largeBytes }, { regionBytes, heapBytes }) {
  const regions = Math.ceil(heapBytes / regionBytes);
  const perCell = Math.ceil(regions / MAX_CELLS);
  const roles = [
    { name: "Eden", colour: "eden", bytes: used.eden },
    { name: "survivor", colour: "survivor", bytes: used.survivor },
    { name: "old", colour: "old", bytes: Math.max(0, used.old - largeBytes) },
    { name: "humongous", colour: "large", bytes: largeBytes },
  ].map((role) => ({ ...role, regions: Math.ceil(role.bytes / regionBytes) }));
  const colours = roles.flatMap((role) => Array.from({ length: Math.ceil(role.regions / perCell) }, () => role.colour));
  const free = Math.max(0, regions - sum(roles.map((role) => role.regions)));
  return el(
    "div",
    { class: "regions" },
    el(
      "div",
      { class: "cells", "aria-hidden": "true" },
      ...Array.from({ length: Math.ceil(regions / perCell) }, (_, index) =>
        el("i", { class: `swatch ${colours[index] ?? ""}` }),
      ),
    ),
    el(
      "small",
      {},
      `${count(regions)} `,
      term("region", "regions"),
      ` of ${roundSize(regionBytes)}${perCell > 1 ? `, ${perCell} to a square` : ""}, sorted by role: `,
      `${roles.map((role) => `${count(role.regions)} ${role.name}`).join(", ")}, ${count(free)} free`,
    ),
  );
}
