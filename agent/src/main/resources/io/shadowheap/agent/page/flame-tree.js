// Merges call stacks into a tree, a level at a time, so that only what is drawn is ever worked out.

import { shortClass, shortSite } from "./site-names.js";

/** @typedef {{ name: string, short: string, kind: "code" | "jdk" | "class" }} Step */
/** @typedef {{ steps: Step[], row: StackRow }} Path */

/**
 * @typedef {object} FlameNode
 * @property {Step} step
 * @property {FlameNode | null} parent
 * @property {number} depth 0 for the root
 * @property {Path[]} paths the stacks that pass through it
 * @property {number} bytes
 * @property {number} variance
 * @property {FlameNode[]} [children]
 */

/**
 * Each stack from its outermost frame to its class or, inverted, from its site outwards.
 *
 * @param {HeapReport} report
 * @param {boolean} inverted
 * @returns {Path[]}
 */
export function pathsOf({ stacks, callTree }, inverted) {
  /** @type {Step[]} */
  const frames = callTree.frames.map(({ className, method, line, inJdk }) => {
    const name = `${className}.${method}${line > 0 ? `:${line}` : ""}`;
    return { name, short: shortSite(name), kind: inJdk ? "jdk" : "code" };
  });
  return stacks.map((row) => {
    /** @type {Step[]} */
    const steps = [];
    for (let at = row.stack; at > 0; at = Number(callTree.callers[at])) {
      steps.push(/** @type {Step} */ (frames[Number(callTree.tops[at])]));
    }
    if (steps.length === 0) {
      return { row, steps: [{ name: row.site, short: row.site, kind: "jdk" }] };
    }
    /** @type {Step} */
    const type = { name: row.class, short: shortClass(row.class), kind: "class" };
    const site = steps.findIndex(({ name }) => name === row.site);
    return { row, steps: inverted ? steps.slice(site) : [...steps.reverse(), type] };
  });
}

/**
 * @param {Path[]} paths
 * @param {SiteMeasure} key
 */
export function rootOf(paths, key) {
  const weighty = paths.filter(({ row }) => row[key] > 0);
  return nodeOf({ name: "all", short: "all", kind: "jdk" }, null, weighty, key);
}

/**
 * Widest first.
 *
 * @param {FlameNode} node
 * @param {SiteMeasure} key
 */
export function childrenOf(node, key) {
  node.children ??= [...Map.groupBy(node.paths, ({ steps }) => steps[node.depth]?.name).values()]
    .flatMap((paths) => {
      const step = paths[0]?.steps[node.depth];
      return step ? [nodeOf(step, node, paths, key)] : [];
    })
    .sort((one, other) => other.bytes - one.bytes);
  return node.children;
}

/**
 * The names from the root down to a node, by which it is found again in a newer tree.
 *
 * @param {FlameNode} node
 * @returns {string[]}
 */
export function trailOf(node) {
  return node.parent ? [...trailOf(node.parent), node.step.name] : [];
}

/**
 * As far along the trail as this tree goes.
 *
 * @param {FlameNode} root
 * @param {string[]} trail
 * @param {SiteMeasure} key
 */
export function follow(root, trail, key) {
  let node = root;
  for (const name of trail) {
    const child = childrenOf(node, key).find(({ step }) => step.name === name);
    if (!child) {
      break;
    }
    node = child;
  }
  return node;
}

/**
 * @param {Step} step
 * @param {FlameNode | null} parent
 * @param {Path[]} paths
 * @param {SiteMeasure} key
 * @returns {FlameNode}
 */
function nodeOf(step, parent, paths, key) {
  const node = { step, parent, depth: parent ? parent.depth + 1 : 0, paths, bytes: 0, variance: 0 };
  for (const { row } of paths) {
    node.bytes += row[key];
    node.variance += row.standardError[key] ** 2;
  }
  return node;
}
