// Every term that the page uses, with its explanation.

import { el } from "./dom.js";

export const TERMS = {
  measured: "The JVM's own figure, or an exact count.",
  sampled: "Estimated from a weighted random sample of objects. Small figures are the least exact.",
  modelled: "Worked out by the shadow heap, from the samples and the collector's rules.",
  shadow: "A model of the heap, fed by the program's real allocations and deaths.",
  real: "What the JVM itself reports. The model never copies a figure that it is compared with.",
  drift: "How far the shadow is from the real figure, over the last minute or gibibyte, whichever is longer.",
  tolerance: "2% for allocated, 15% for survived and 10% for promoted bytes; or 0.5% of the bytes allocated, or 2 MiB.",
  Eden: "Where objects are born. When it is full, a young collection empties it.",
  survivor: "Where a young collection copies live objects. S0 and S1 take turns; G1 uses regions instead.",
  old: "Where promoted objects go. Only a mixed, old or full collection frees them, at a higher cost.",
  age: "The number of young collections that an object has survived.",
  threshold: "The tenuring threshold: a young collection promotes the objects that have reached this age.",
  target: "How full the survivor space should be. The threshold falls to the age at which the sum passes it.",
  allocated: "Bytes of new objects. Most die young and cost little.",
  survived: "Bytes copied to a survivor space. An object counts each time that it is copied.",
  promoted: "Bytes that young collections moved to the old generation.",
  live: "Bytes not yet found dead. Garbage in old counts until an old collection finds it.",
  "survivor overflow": "The survivor space was full, so live objects went to old whatever their age.",
  "lowered threshold": "Survivors passed their target, so the collector promoted at a lower age than the maximum.",
  "maximum age": "The objects survived MaxTenuringThreshold collections: the intended way into old.",
  "born large": "Too large for Eden, so allocated straight in old. It is not a promotion.",
  "full collection": "Collects and compacts the whole heap in one pause, and moves live young objects to old.",
  "young collection": "Empties Eden and one survivor space, in a pause that grows with what is alive there.",
  "mixed collection": "A young collection in which G1 also empties some old regions.",
  "old collection": "A cycle that finds the dead objects in old, mostly while the program runs.",
  pause: "Time for which a collection stopped the program's threads.",
  region: "G1 cuts the heap into equal regions, and gives each the role of Eden, survivor or old as needed.",
  humongous: "An object over half a G1 region. It is born old, and takes whole regions.",
  "before the agent": "What was on the heap when the agent started. It is measured, and belongs to no site.",
  site: "The line that allocates: the nearest one outside the JDK.",
  nepotism: "A young collection takes all of old to be alive, so a dead object there keeps its young referents.",
  "sampling error": "The range in which the true figure lies 19 times in 20, as far as sampling alone goes.",
  "survival curve": "The share of the bytes that are alive after each collection. The figure is for the first.",
  predicted: "What the work done so far would have caused in another heap, with no agent.",
  range: "Where the figure of a real run should lie. It covers what is not known of the objects' lifetimes.",
  Metaspace: "Native memory that describes the loaded classes.",
  "code cache": "Native memory that holds the machine code from the JIT compilers.",
  "thread stacks": "Native memory for each platform thread's frames. Only the part in use takes RAM.",
  "direct buffers": "Native memory behind direct ByteBuffers, which is freed when they are collected.",
};

/** @typedef {keyof typeof TERMS} Term */
/** @typedef {"measured" | "sampled" | "modelled" | "predicted"} Provenance */

/**
 * @param {Term} name
 * @param {string} [text]
 */
export function term(name, text = name) {
  return el("span", { class: "term", tabindex: 0, "aria-description": TERMS[name] }, text);
}

/**
 * Says how a figure is known. The Terms view explains these to the keyboard, which saves it many stops.
 *
 * @param {Provenance} how
 */
export function badge(how) {
  return el("span", { class: "badge", "aria-description": TERMS[how] }, how);
}

/** @type {[TenureReason, Term][]} */
export const REASONS = [
  ["overflow", "survivor overflow"],
  ["dynamic_age", "lowered threshold"],
  ["age", "maximum age"],
  ["large", "born large"],
  ["full_gc", "full collection"],
];
