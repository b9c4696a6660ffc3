// The spaces as tanks of one height, whose widths are their capacities.

import { svg } from "./dom.js";
import { sum } from "./format.js";

const HEIGHT = 150;
export const TANKS_HEIGHT = HEIGHT + 24;
const MIN_WIDTH = 22;
const GAP = 5;
const GENERATION_GAP = 14;

/**
 * @typedef {object} Tank
 * @property {Space} space
 * @property {string} name
 * @property {boolean} inUse false for the survivor space that waits its turn
 * @property {number} capacityBytes
 * @property {number} x
 * @property {number} width
 * @property {boolean} widened
 */

/**
 * The first ages differ most, since few objects get further.
 *
 * @param {number} age
 */
export function ageColour(age) {
  const percent = (100 * Math.log(age)) / Math.log(15);
  return `color-mix(in oklch, var(--oldest-age) ${percent.toFixed(0)}%, var(--survivor))`;
}

/**
 * @param {HeapScene} scene
 * @param {number} width
 * @returns {Tank[]}
 */
export function layOutTanks({ capacity, used, real, survivorIndex }, width) {
  /** @type {(space: Space, name: string, inUse?: boolean) => Pick<Tank, "space" | "name" | "inUse" | "capacityBytes">} */
  const tank = (space, name, inUse = true) => ({
    space,
    name,
    inUse,
    capacityBytes: Math.max(1, capacity[space], used[space], real?.[space] ?? 0),
  });
  const survivors =
    survivorIndex === null
      ? [tank("survivor", "S")]
      : [0, 1].map((index) => tank("survivor", `S${index}`, index === survivorIndex));
  const tanks = [tank("eden", "Eden"), ...survivors, tank("old", "Old")];

  const room = width - GAP * survivors.length - GENERATION_GAP;
  const allBytes = sum(tanks.map((one) => one.capacityBytes));
  const narrow = tanks.filter((one) => (room * one.capacityBytes) / allBytes < MIN_WIDTH);
  const perByte = (room - MIN_WIDTH * narrow.length) / (allBytes - sum(narrow.map((one) => one.capacityBytes)));
  let right = -GAP;
  return tanks.map((one) => {
    const widened = narrow.includes(one);
    const x = right + (one.space === "old" ? GENERATION_GAP : GAP);
    right = x + (widened ? MIN_WIDTH : one.capacityBytes * perByte);
    return { ...one, x, width: right - x, widened };
  });
}

/**
 * @param {HeapScene} scene
 * @param {Tank[]} tanks
 */
export function drawTanks(scene, tanks) {
  const hatch = svg(
    "pattern",
    { id: "inherited-hatch", width: 7, height: 7, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" },
    svg("rect", { class: "hatch", width: 2.5, height: 7 }),
  );
  return [hatch, ...tanks.map((tank) => drawTank(scene, tank))];
}

/**
 * @param {HeapScene} scene
 * @param {Tank} tank
 */
function drawTank(scene, { space, name, inUse, capacityBytes, x, width, widened }) {
  /** @param {number} bytes */
  const pixels = (bytes) => (inUse ? (HEIGHT * bytes) / capacityBytes : 0);
  /** @type {(belowBytes: number, bytes: number, fill: string) => SVGElement} */
  const layer = (belowBytes, bytes, fill) =>
    svg("rect", {
      class: "layer",
      y: HEIGHT - pixels(belowBytes + bytes),
      width,
      height: pixels(bytes),
      style: `fill: ${fill}`,
    });
  const layers = contents(scene, space);
  return svg(
    "g",
    { transform: `translate(${x} 0)`, "data-tank": name, "data-in-use": inUse },
    svg(
      "g",
      { class: "vessel" },
      svg("rect", { class: "tank", width, height: HEIGHT }),
      ...layers.map(({ bytes, fill }, index) =>
        layer(sum(layers.slice(0, index).map((one) => one.bytes)), bytes, fill),
      ),
      layer(0, Math.min(scene.inherited?.[space] ?? 0, scene.used[space]), "url(#inherited-hatch)"),
    ),
    scene.real && inUse && realMark(width, HEIGHT - pixels(scene.real[space])),
    svg("text", { class: "tank-name", x: width / 2, y: HEIGHT + 18 }, widened ? `${name}*` : name),
  );
}

/**
 * From the bottom up.
 *
 * @param {HeapScene} scene
 * @param {Space} space
 */
function contents({ used, ageBytes, largeBytes }, space) {
  switch (space) {
    case "eden":
      return [{ bytes: used.eden, fill: "var(--eden)" }];
    case "survivor":
      return ageBytes.map((bytes, index) => ({ bytes, fill: ageColour(index + 1) })).reverse();
    case "old":
      return [
        { bytes: Math.max(0, used.old - largeBytes), fill: "var(--old)" },
        { bytes: largeBytes, fill: "var(--large)" },
      ];
  }
}

/**
 * @param {number} width
 * @param {number} y
 */
function realMark(width, y) {
  return svg(
    "g",
    { class: "real-mark", style: `translate: 0 ${y}px` },
    svg("line", { x1: 0, x2: width }),
    svg("path", { d: `M0 -4 6 0 0 4Z M${width} -4 ${width - 6} 0 ${width} 4Z` }),
  );
}
