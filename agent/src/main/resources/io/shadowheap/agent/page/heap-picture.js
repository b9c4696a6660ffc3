// The heap drawn to scale. It knows nothing of the agent: any HeapScene will do, live or scripted.
// It needs theme.css and heap-picture.css.

import { el, patch, svg } from "./dom.js";
import { size } from "./format.js";
import { drawFlow, FLOW_HEIGHT } from "./heap-flow.js";
import { drawRegions } from "./heap-regions.js";
import { drawTanks, layOutTanks, TANKS_HEIGHT } from "./heap-tanks.js";
import { badge, term } from "./terms.js";

/** @returns {{ element: HTMLElement, show(scene: HeapScene): void }} */
export function createHeapPicture() {
  const element = el("div", { class: "heap-picture" });
  /** @type {HeapScene | null} */
  let shown = null;

  function draw() {
    if (shown && element.clientWidth > 0) {
      patch(element, ...parts(shown, element.clientWidth));
    }
  }

  // Drawing changes the height, which must not happen while sizes are being reported.
  new ResizeObserver(() => requestAnimationFrame(draw)).observe(element);
  return {
    element,
    show(scene) {
      shown = scene;
      draw();
    },
  };
}

/**
 * @param {HeapScene} scene
 * @param {number} width
 */
function parts(scene, width) {
  const tanks = layOutTanks(scene, width);
  const { used } = scene;
  const summary = `Eden holds ${size(used.eden)}, the survivors ${size(used.survivor)} and old ${size(used.old)}.`;
  return [
    svg(
      "svg",
      { width, height: FLOW_HEIGHT + TANKS_HEIGHT, role: "img", "aria-label": summary },
      drawFlow(scene, tanks),
      svg("g", { transform: `translate(0 ${FLOW_HEIGHT})` }, ...drawTanks(scene, tanks)),
    ),
    el("div", { class: "spaces" }, figures(scene, "eden"), figures(scene, "survivor"), figures(scene, "old")),
    legend(
      scene,
      tanks.some((tank) => tank.widened),
    ),
    scene.regions && drawRegions(scene, scene.regions),
  ];
}

/**
 * @param {HeapScene} scene
 * @param {Space} space
 */
function figures({ used, capacity, real }, space) {
  const name = { eden: term("Eden"), survivor: term("survivor", "Survivor"), old: term("old", "Old") }[space];
  return el(
    "div",
    { "data-space": space },
    el("div", { class: "name" }, el("i", { class: `swatch ${space}` }), name),
    el(
      "div",
      {},
      el("strong", { class: "shadow" }, size(used[space])),
      el("small", {}, ` of ${size(capacity[space])}`),
    ),
    real && el("small", {}, "real ", el("span", { class: "real" }, size(real[space]))),
  );
}

/**
 * @param {HeapScene} scene
 * @param {boolean} widened
 */
function legend({ real, inherited, largeBytes, regions }, widened) {
  const inheritedBytes = inherited ? inherited.eden + inherited.survivor + inherited.old : 0;
  /**
   * @param {string} swatch
   * @param {import("./dom.js").Child[]} text
   */
  const entry = (swatch, ...text) => el("li", {}, el("i", { class: `swatch ${swatch}` }), ...text);
  return el(
    "ul",
    { class: "legend" },
    real && entry("old", term("shadow"), badge("modelled")),
    real && entry("real", term("real"), badge("measured")),
    entry("ages", term("age", "ages 1 to 15")),
    largeBytes > 0 && entry("large", term(regions ? "humongous" : "born large"), size(largeBytes)),
    inheritedBytes > 0 && entry("inherited", term("before the agent"), size(inheritedBytes)),
    widened && el("li", {}, "* drawn wider than to scale"),
  );
}
