// What the last collection did, as ribbons whose thickness is bytes: the dead fade, the rest pour into a tank.

import { svg } from "./dom.js";
import { share, size, sum } from "./format.js";
import { REASONS } from "./terms.js";

/** @import { Tank } from "./heap-tanks.js" */

export const FLOW_HEIGHT = 184;
const TOP = 44;
const THICKNESS = 44;
const LABEL_HEIGHT = 22;
const SOURCE_WIDTH = 5;
const FAN_WIDTH = 44;

/** @typedef {{ bytes: number, text: string, colour: string, into?: Tank }} Ribbon */

/**
 * @param {HeapScene} scene
 * @param {Tank[]} tanks
 */
export function drawFlow({ flow }, tanks) {
  if (!flow) {
    return svg(
      "g",
      {},
      svg("text", { class: "caption", y: 14 }, "No collection yet"),
      svg("text", { class: "hint", y: 36 }, "New objects fill Eden. When it is full, this shows"),
      svg("text", { class: "hint", y: 54 }, "what died, what was copied and what was promoted."),
    );
  }
  const all = ribbons(flow.moves, flow.keptBytes ?? 0, tanks);
  const allBytes = sum(all.map((ribbon) => ribbon.bytes));
  const width = Math.max(...tanks.map((tank) => tank.x + tank.width));
  const pitch = Math.min(LABEL_HEIGHT + 8, (FLOW_HEIGHT - TOP - THICKNESS - 14) / Math.max(1, all.length - 1));
  let above = 0;
  const drawn = all.map((ribbon, index) => {
    const thickness = (THICKNESS * ribbon.bytes) / allBytes;
    const start = TOP + above + thickness / 2;
    above += thickness;
    const lane = { start, y: start + index * pitch, thickness: Math.max(1.5, thickness) };
    const sharers = all.filter((other) => other.into === ribbon.into);
    const across = 0.8 - (0.5 * sharers.indexOf(ribbon)) / sharers.length;
    const endX = ribbon.into ? ribbon.into.x + ribbon.into.width * (ribbon.into.space === "old" ? across : 0.5) : width;
    const text = `${size(ribbon.bytes)} ${ribbon.text}`;
    return drawRibbon(ribbon, lane, endX, ribbon.into ? text : `${text} (${share(ribbon.bytes, allBytes)})`);
  });
  return svg(
    "g",
    { class: "flow", "data-key": flow.id },
    fade(Math.min(width, 520)),
    svg("text", { class: "caption", y: 14 }, flow.caption),
    ...drawn.map(({ shape }) => shape),
    ...drawn.map(({ label }) => label),
    svg("rect", { class: "source", y: TOP - 2, width: SOURCE_WIDTH, height: THICKNESS + 4, rx: 2 }),
  );
}

/**
 * From the top down, the furthest first, so that none crosses another.
 *
 * @param {Moves} moves
 * @param {number} keptBytes
 * @param {Tank[]} tanks
 * @returns {Ribbon[]}
 */
function ribbons({ diedBytes, copiedBytes, tenuredBytes }, keptBytes, tanks) {
  const survivor = tanks.find((tank) => tank.space === "survivor" && tank.inUse);
  const copiedTo = survivor?.name === "S" ? "survivor regions" : survivor?.name;
  return [
    { bytes: diedBytes, text: "died", colour: "url(#died-fade)" },
    { bytes: keptBytes, text: "stayed in old", colour: "var(--old)", into: tanks.at(-1) },
    ...REASONS.filter(([reason]) => reason !== "large").map(([reason, name]) => ({
      bytes: tenuredBytes[reason] ?? 0,
      text: reason === "full_gc" ? "moved to old" : `promoted: ${name}`,
      colour: `var(--${reason})`,
      into: tanks.at(-1),
    })),
    { bytes: copiedBytes, text: `copied to ${copiedTo}`, colour: "var(--survivor)", into: survivor },
  ].filter((ribbon) => ribbon.bytes > 0);
}

/**
 * @param {Ribbon} ribbon
 * @param {{ start: number, y: number, thickness: number }} lane
 * @param {number} endX
 * @param {string} text
 */
function drawRibbon({ colour, into }, { start, y, thickness }, endX, text) {
  const fanX = Math.min(FAN_WIDTH, endX / 2);
  const radius = Math.min(thickness / 2 + 12, FLOW_HEIGHT - y - 8, endX - fanX);
  const tip = Math.min(9, 5 + thickness / 2);
  const run = into
    ? `H${endX - radius} a${radius} ${radius} 0 0 1 ${radius} ${radius} V${FLOW_HEIGHT - tip - 1}`
    : `H${endX}`;
  const d = `M${SOURCE_WIDTH} ${start} C${fanX / 2} ${start} ${fanX / 2} ${y} ${fanX} ${y} ${run}`;
  const wing = thickness / 2 + 4;
  return {
    shape: svg(
      "g",
      {},
      svg("path", { class: "ribbon", d, pathLength: 1, "stroke-width": thickness, style: `stroke: ${colour}` }),
      into &&
        svg("path", {
          class: "tip",
          d: `M${endX - wing} ${FLOW_HEIGHT - tip - 2} h${2 * wing} l${-wing} ${tip}Z`,
          style: `fill: ${colour}`,
        }),
    ),
    label: svg("text", { class: "label", x: FAN_WIDTH + 4, y: y - thickness / 2 - 6 }, text),
  };
}

/** @param {number} width */
function fade(width) {
  return svg(
    "linearGradient",
    { id: "died-fade", gradientUnits: "userSpaceOnUse", x1: 0, x2: width },
    svg("stop", { class: "died", offset: 0.2 }),
    svg("stop", { class: "died", offset: 1, "stop-opacity": 0 }),
  );
}
