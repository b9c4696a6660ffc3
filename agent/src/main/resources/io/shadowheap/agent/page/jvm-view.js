// The JVM's memory outside the heap, and how the agent itself is doing.

import { group, nothingYet, simpleCard, tile } from "./card.js";
import { el } from "./dom.js";
import { count, duration, roundSize, share, size } from "./format.js";
import { term } from "./terms.js";

export function jvmView() {
  return group(
    "stack",
    simpleCard({ id: "areas", title: "Outside the heap", how: ["measured"] }, ({ areas }) => [
      areas ? areaTiles(areas) : nothingYet("Reading…"),
    ]),
    simpleCard(
      { id: "health", title: "The agent" },
      ({ health, snapshot }) => health && [healthTiles(health, snapshot)],
    ),
  );
}

/** @param {OtherAreas} areas */
function areaTiles({ metaspace, loadedClasses, codeCache, threads, stackBytes, directBuffers, directBytes }) {
  return el(
    "div",
    { class: "tiles" },
    metaspace &&
      tile(
        { id: "metaspace", label: term("Metaspace"), value: size(metaspace.usedBytes) },
        `Of ${size(metaspace.committedBytes)} committed, for ${count(loadedClasses)} classes.`,
      ),
    codeCache &&
      tile(
        { id: "code", label: term("code cache", "Code cache"), value: size(codeCache.usedBytes) },
        `Of ${size(codeCache.committedBytes)} committed.`,
      ),
    tile(
      { id: "stacks", label: term("thread stacks", "Thread stacks"), value: `${count(threads)} threads` },
      stackBytes !== null && `${size(threads * stackBytes)} reserved, at the default of ${roundSize(stackBytes)} each.`,
    ),
    tile(
      { id: "direct", label: term("direct buffers", "Direct buffers"), value: size(directBytes) },
      `Buffers: ${count(directBuffers)}.`,
    ),
  );
}

/**
 * @param {Health} health
 * @param {Snapshot} snapshot
 */
function healthTiles(health, { subject, elapsedMillis }) {
  const cpuMillis = health.cpuNanos / 1e6;
  const skipped = Object.entries(health.skipped).filter(([, times]) => times > 0);
  return el(
    "div",
    { class: "tiles" },
    tile(
      { id: "cpu", label: "Its threads' CPU", how: "measured", value: duration(cpuMillis) },
      `${share(cpuMillis, elapsedMillis)} of a core, start-up included. Capture runs on the program's threads, and is not in this.`,
    ),
    tile(
      { id: "memory", label: "Its share of the heap", how: "sampled", value: size(health.liveBytes) },
      `It has allocated ${size(health.allocatedBytes)}.`,
    ),
    tile(
      {
        id: "samples",
        label: "Objects followed",
        how: "measured",
        value: count(health.samplesFollowed),
        tone: health.samplesDropped > 0 ? "bad" : "",
      },
      `${count(health.samplesHeld)} now; one in every ${size(health.sampleIntervalBytes)} allocated. ${count(health.samplesDropped)} were dropped.`,
    ),
    tile(
      { id: "sweeps", label: "Sweeps for the dead", how: "measured", value: count(health.sweeps) },
      `${count(health.lateSweeps)} were late, and spanned more than one collection.`,
    ),
    tile(
      { id: "capture", label: "Capture", value: subject.capture },
      subject.capture === "sites"
        ? `${count(health.classesRewritten)} classes have hooks. `
        : "The JVM's own sampler; no class is changed. ",
      skipped.length > 0 &&
        `Skipped: ${skipped.map(([why, times]) => `${count(times)} ${why.replaceAll("_", " ")}`).join(", ")}.`,
    ),
  );
}
