// Reads the names in a table of sites.

import { el } from "./dom.js";

/** The rows that name no code of the application's, as in SiteFigures. */
const SPECIAL_SITES = new Map([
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

/** @param {string} name */
export function shortClass(name) {
  return name.slice(name.lastIndexOf(".") + 1);
}

/** @param {string} site */
export function siteCell(site) {
  const special = SPECIAL_SITES.get(site);
  return special ? el("td", {}, el("em", { "aria-description": special }, site)) : nameCell(site, shortSite(site));
}

/** @param {string} name */
export function classCell(name) {
  return nameCell(name, shortClass(name));
}

/**
 * @param {string} name
 * @param {string} short
 */
function nameCell(name, short) {
  return el(
    "td",
    { class: "name", title: name },
    el("span", { class: "package" }, name.slice(0, name.length - short.length)),
    short,
  );
}
