// For pages that are saved as one file.

import { byId } from "./dom.js";

/** @returns {unknown} the data that SinglePage put in the file */
export function embedded() {
  return JSON.parse(byId("embedded").textContent);
}
