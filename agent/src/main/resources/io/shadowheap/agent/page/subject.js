// Names the watched JVM in the header and in the window's title.

import { el, patch } from "./dom.js";
import { collectorName, duration, roundSize } from "./format.js";

/**
 * @param {HTMLElement} parent
 * @param {State | null} state
 * @param {boolean} answering
 */
export function showSubject(parent, state, answering) {
  if (!state) {
    return;
  }
  const { subject, elapsedMillis } = state.snapshot;
  document.title = `${subject.application} · shadowheap`;
  patch(
    parent,
    ...subjectFacts(subject),
    el(
      "span",
      { class: "pulse" },
      answering ? `${subject.attached ? "attached" : "live"} for ${duration(elapsedMillis)}` : "not answering",
    ),
  );
}

/** @param {Subject} subject */
export function subjectFacts(subject) {
  return [
    el("strong", {}, subject.application),
    el("span", {}, `Java ${subject.javaVersion}`),
    el("span", {}, collectorName(subject)),
    el("span", {}, `${roundSize(subject.flags.maxHeapBytes)} heap`),
    el("span", {}, `pid ${subject.pid}`),
  ];
}
