// Shadow against real over time, from before the page was opened.

import { card, note } from "./card.js";
import { comparison } from "./comparison.js";
import { el, patch } from "./dom.js";
import { count } from "./format.js";

/** @import { Compared } from "./comparison.js" */

/** @type {Compared} */
const ALLOCATED = {
  id: "allocated",
  name: "allocated",
  title: "Allocated",
  hue: "eden",
  shadow: (point) => point.shadowAllocatedBytes,
  real: (point) => point.realAllocatedBytes,
};

/** @type {Compared[]} */
const MIRRORED = [
  ALLOCATED,
  {
    id: "survived",
    name: "survived",
    title: "Survived",
    hue: "survivor",
    shadow: (point) => point.shadowSurvivedBytes,
    real: (point) => point.realSurvivedBytes,
  },
  {
    id: "promoted",
    name: "promoted",
    title: "Promoted",
    hue: "overflow",
    shadow: (point) => point.shadowPromotedBytes,
    real: (point) => point.realPromotedBytes,
  },
  {
    id: "old",
    name: "old",
    title: "Old in use",
    hue: "old",
    shadow: (point) => point.shadowUsed?.old,
    real: (point) => point.realUsed?.old,
  },
];

/** @type {Compared[]} */
const UNMIRRORED = [
  ALLOCATED,
  { id: "heap", name: "real", title: "Heap in use", hue: "old", real: (point) => point.realHeapUsedBytes },
];

/** @returns {Panel} */
export function historyCard() {
  const range = el(
    "select",
    { "aria-label": "Time shown" },
    el("option", { value: Infinity }, "Whole run"),
    el("option", { value: 1_800_000 }, "Last 30 minutes"),
    el("option", { value: 120_000 }, "Last 2 minutes"),
  );
  const charts = el("div", { class: "charts" });
  const caveat = el("div");
  /** @type {Map<Compared, ReturnType<typeof comparison>>} */
  const made = new Map();

  /** @param {State} state */
  function show(state) {
    const { snapshot, history } = state;
    range.onchange = () => show(state);
    const wanted = (snapshot.shadow ? MIRRORED : UNMIRRORED).map((compared) => {
      const chart = made.get(compared) ?? comparison(compared);
      made.set(compared, chart);
      return chart;
    });
    if (wanted.some((chart) => chart.element.parentNode !== charts)) {
      charts.replaceChildren(...wanted.map((chart) => chart.element));
    }
    const points = history.filter((point) => point.atMillis >= snapshot.elapsedMillis - Number(range.value));
    wanted.forEach((chart) => chart.show(snapshot, points));
    const understated = snapshot.real.understatedCollections;
    patch(
      caveat,
      understated > 0 &&
        note(
          `The real promoted bytes are understated: in ${count(understated)} of its collections G1 also freed old regions, which hides promotion from JMX. Drift leaves those out.`,
        ),
    );
  }

  const heading = { id: "history", title: "Shadow against real", control: range };
  return { element: card({ ...heading, how: ["modelled", "measured"] }, charts, caveat), show };
}
