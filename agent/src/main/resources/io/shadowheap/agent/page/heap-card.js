// Puts a live snapshot into the heap picture.

import { card, note } from "./card.js";
import { el, patch } from "./dom.js";
import { capitalised, collectorName, count, pause, roundSize, size } from "./format.js";
import { createHeapPicture } from "./heap-picture.js";
import { meter } from "./meter.js";
import { badge, term } from "./terms.js";

/** @returns {Panel} */
export function heapCard() {
  const picture = createHeapPicture();
  const unmirrored = el("div");
  return {
    element: card({ id: "heap", title: "The heap, to scale" }, picture.element, unmirrored),
    show({ snapshot, sites }) {
      picture.element.hidden = !snapshot.shadow;
      unmirrored.hidden = Boolean(snapshot.shadow);
      if (snapshot.shadow) {
        picture.show(sceneOf(snapshot, snapshot.shadow));
      } else {
        patch(unmirrored, ...wholeHeap(snapshot, sites.total.liveBytes));
      }
    },
  };
}

/**
 * @param {Snapshot} snapshot
 * @param {ShadowHeap} shadow
 * @returns {HeapScene}
 */
function sceneOf({ subject: { flags }, real, collections }, shadow) {
  const hasRegions = flags.collector === "g1";
  const last = collections.findLast((collection) => collection.kind !== "old");
  return {
    used: shadow.used,
    capacity: shadow.capacity,
    ageBytes: shadow.ageBytes,
    survivorIndex: hasRegions ? null : shadow.survivorIndex,
    largeBytes: shadow.humongousBytes,
    inherited: shadow.inherited,
    real: real.used,
    regions: hasRegions ? { regionBytes: flags.regionBytes, heapBytes: flags.maxHeapBytes } : null,
    flow: last?.shadow
      ? {
          id: last.number,
          caption: `${capitalised(last.kind)} collection no. ${count(last.number)}, ${pause(last.pauseMillis)}`,
          moves: last.shadow,
        }
      : null,
  };
}

/**
 * @param {Snapshot} snapshot
 * @param {number} liveBytes
 */
function wholeHeap({ subject, real }, liveBytes) {
  const maxBytes = subject.flags.maxHeapBytes;
  /** @param {number} bytes */
  const ofMax = (bytes) => `${size(bytes)} of ${roundSize(maxBytes)}`;
  return [
    meter(["In use ", badge("measured")], ofMax(real.heapUsedBytes), real.heapUsedBytes / maxBytes, "eden"),
    subject.followsLifetimes &&
      meter([term("live", "Live"), " ", badge("sampled")], ofMax(liveBytes), liveBytes / maxBytes, "old"),
    note(
      subject.followsLifetimes
        ? `There is no mirror under ${collectorName(subject)}: the model follows Serial, Parallel and G1. Allocated and live bytes by site still hold.`
        : "There is no mirror, since deaths cannot be seen in this JVM. Allocated bytes by site still hold.",
    ),
  ];
}
