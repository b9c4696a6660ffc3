// A flame graph that hangs from its root. It zooms by pointer or keyboard, and keeps its place when the data changes.

import { nothingYet } from "./card.js";
import { el, patch } from "./dom.js";
import { childrenOf, follow, rootOf, trailOf } from "./flame-tree.js";
import { margin, share, size, sum } from "./format.js";

/** @import { FlameNode, Path } from "./flame-tree.js" */
/** @import { MeasureColumn } from "./measures.js" */

const ROW_PIXELS = 21;
/** Narrower frames wait for a zoom. */
const NARROWEST = 1 / 400;
const HELP = "Click or Enter zooms in, Esc zooms out, and the arrow keys move.";

/** @typedef {{ paths: Path[], measure: MeasureColumn, matches: ((name: string) => boolean) | null }} Picture */

export function flameGraph() {
  const frames = el("div", { class: "flame", role: "tree", tabindex: 0, "aria-label": `Flame graph. ${HELP}` });
  const scroller = el("div", { class: "flame-scroller", tabindex: -1 }, frames);
  const detail = el("p", { class: "flame-detail" });
  const remark = el("p", { class: "note flame-remark", role: "status" });
  /** @type {string[]} */
  let zoomTrail = [];
  /** @type {string[]} */
  let cursorTrail = [];

  /** @param {Picture} picture */
  function show({ paths, measure, matches }) {
    const root = rootOf(paths, measure.key);
    /** @type {FlameNode[]} */
    let drawn = [];
    let zoomed = root;
    let cursor = root;

    /**
     * @param {FlameNode} zoomTo
     * @param {FlameNode} cursorTo
     */
    function draw(zoomTo, cursorTo) {
      const boxes = layOut(zoomTo, measure.key);
      drawn = boxes.map(({ node }) => node);
      zoomed = zoomTo;
      cursor = drawn.includes(cursorTo) ? cursorTo : zoomTo;
      const rows = 1 + drawn.reduce((deepest, { depth }) => Math.max(deepest, depth), 0);
      frames.style.cssText = `height: ${rows * ROW_PIXELS}px; --hue: var(--${measure.hue})`;
      frames.setAttribute("aria-activedescendant", `frame-${drawn.indexOf(cursor)}`);
      patch(frames, ...boxes.map(frame));
      describe(cursor);
    }

    /**
     * @param {Box} box
     * @param {number} index
     */
    function frame({ node, left, width }, index) {
      const { name, short, kind } = node.step;
      const classes = [kind, node.depth < zoomed.depth && "above", node.parent && matches?.(name) && "match"];
      return el(
        "div",
        {
          id: `frame-${index}`,
          role: "treeitem",
          class: classes.filter(Boolean).join(" "),
          "aria-level": node.depth + 1,
          "aria-selected": String(node === cursor),
          "aria-label": `${name}, ${size(node.bytes)}`,
          style: `top: ${node.depth * ROW_PIXELS}px; left: ${100 * left}%; width: ${100 * width}%`,
        },
        width > 0.02 && short,
      );
    }

    /** @param {FlameNode} node */
    function describe({ step, bytes, variance }) {
      const figures = `${size(bytes)} ${margin(bytes, Math.sqrt(variance))} ${measure.name}`;
      patch(detail, el("b", {}, `${figures} · ${share(bytes, root.bytes)}`), el("code", {}, step.name));
    }

    /**
     * @param {FlameNode} zoomTo
     * @param {FlameNode} cursorTo
     */
    function move(zoomTo, cursorTo) {
      draw(zoomTo, cursorTo);
      zoomTrail = trailOf(zoomed);
      cursorTrail = trailOf(cursor);
      frames.children[drawn.indexOf(cursor)]?.scrollIntoView({ block: "nearest" });
    }

    /** @param {Event} event */
    const nodeAt = ({ target }) => drawn[[...frames.children].indexOf(/** @type {Element} */ (target))];
    /** @param {number} offset */
    function beside(offset) {
      const row = drawn.filter(({ depth }) => depth === cursor.depth);
      return row[row.indexOf(cursor) + offset] ?? cursor;
    }
    /** @type {Record<string, () => void>} */
    const keys = {
      ArrowUp: () => move(zoomed, cursor.parent ?? cursor),
      ArrowDown: () => move(zoomed, drawn.find(({ parent }) => parent === cursor) ?? cursor),
      ArrowLeft: () => move(zoomed, beside(-1)),
      ArrowRight: () => move(zoomed, beside(1)),
      Enter: () => move(cursor, cursor),
      Escape: () => move(root, cursor),
    };
    frames.onkeydown = (event) => {
      if (keys[event.key] && !event.altKey && !event.metaKey) {
        event.preventDefault();
        keys[event.key]?.();
      }
    };
    frames.onclick = (event) => {
      const node = nodeAt(event);
      if (node) {
        move(node, node);
      }
    };
    frames.onpointerover = (event) => describe(nodeAt(event) ?? cursor);
    frames.onpointerleave = () => describe(cursor);

    scroller.hidden = detail.hidden = root.bytes === 0;
    draw(follow(root, zoomTrail, measure.key), follow(root, cursorTrail, measure.key));
    patch(remark, root.bytes === 0 ? nothingYet(`No ${measure.name} bytes so far.`) : matches ? matched(root) : HELP);

    /** @param {FlameNode} node */
    function matched(node) {
      const found = node.paths.filter(({ steps }) => steps.some(({ name }) => matches?.(name)));
      const bytes = sum(found.map(({ row }) => row[measure.key]));
      return `The stacks that match have ${size(bytes)} ${measure.name}, ${share(bytes, node.bytes)} of all.`;
    }
  }

  return { element: el("div", {}, scroller, detail, remark), show };
}

/** @typedef {{ node: FlameNode, left: number, width: number }} Box */

/**
 * The zoomed node and its callers at full width, then all under it, each row from left to right.
 *
 * @param {FlameNode} zoomed
 * @param {SiteMeasure} key
 */
function layOut(zoomed, key) {
  /** @type {Box[]} */
  const boxes = [];
  for (let node = zoomed.parent; node; node = node.parent) {
    boxes.unshift({ node, left: 0, width: 1 });
  }
  const pending = [{ node: zoomed, left: 0, width: 1 }];
  for (const box of pending) {
    let left = box.left;
    for (const node of childrenOf(box.node, key)) {
      const width = node.bytes / zoomed.bytes;
      if (width >= NARROWEST) {
        pending.push({ node, left, width });
      }
      left += width;
    }
  }
  return [...boxes, ...pending];
}
