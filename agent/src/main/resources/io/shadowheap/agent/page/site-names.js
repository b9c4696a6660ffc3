// Reads the names in a table of sites.

/** The rows that name no code of the application's, as in SiteFigures. */
export const SPECIAL_SITES = new Map([
  ["shadowheap", "The agent's own allocations."],
  ["before the agent", "What was on the heap when the agent started."],
  ["other", "Everything past the table's limit."],
]);

/** @param {SiteFigures} row */
export function isCode(row) {
  return !SPECIAL_SITES.has(row.site);
}

/**
 * Leaves out the package: Cart.add:42.
 *
 * @param {string} site
 */
export function shortSite(site) {
  return site.split(".").slice(-2).join(".");
}
