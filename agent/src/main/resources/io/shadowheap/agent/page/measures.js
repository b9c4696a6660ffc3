// What code can be ranked by.

import { TERMS } from "./terms.js";

/** @typedef {{ key: SiteMeasure, name: Measure, about: string, hue: string }} MeasureColumn */

/** @type {Record<Measure, MeasureColumn>} */
export const MEASURES = {
  promoted: { key: "promotedBytes", name: "promoted", about: TERMS.promoted, hue: "overflow" },
  survived: { key: "survivedBytes", name: "survived", about: TERMS.survived, hue: "survivor" },
  live: { key: "liveBytes", name: "live", about: TERMS.live, hue: "old" },
  allocated: { key: "allocatedBytes", name: "allocated", about: TERMS.allocated, hue: "eden" },
};
