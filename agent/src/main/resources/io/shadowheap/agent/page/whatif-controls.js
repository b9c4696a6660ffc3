// A line of JVM flags, and sliders that edit it. The line is what counts: the sliders follow the agent's reading of it.

import { note } from "./card.js";
import { el, patch } from "./dom.js";
import { roundSize } from "./format.js";

const MIB = 2 ** 20;
const LARGEST_YOUNG_SHARE = 0.85;
const COLLECTORS = ["Serial", "Parallel", "G1"];
const COLLECTOR_FLAG = /^-XX:[+-]Use\w+GC$/;
const YOUNG_FLAG = /^-Xmn|^-XX:(Max)?New(Size|Ratio)=/;
const HEAP_FLAG = /^-Xm[sx]|^-XX:(Max|Initial)HeapSize=/;

/** @typedef {{ today: HeapFlags, settings: HeapFlags, youngBytes: number }} Heap */
/** @typedef {[replaced: RegExp, ...flags: string[]]} Edit */

/**
 * @typedef {object} Knob
 * @property {string} id
 * @property {string} title
 * @property {(heap: Heap) => number[]} stops
 * @property {(heap: Heap) => number} value
 * @property {(value: number) => string} format
 * @property {(value: number, heap: Heap) => Edit[]} edits
 */

/** @type {Knob[]} */
const KNOBS = [
  {
    id: "young",
    title: "Young generation",
    stops: ({ settings }) => sizes(settings.maxHeapBytes / 100, settings.maxHeapBytes * LARGEST_YOUNG_SHARE),
    value: (heap) => heap.youngBytes,
    format: roundSize,
    edits: (bytes) => [[YOUNG_FLAG, `-Xmn${mebibytes(bytes)}`]],
  },
  ratio("survivorRatio", "SurvivorRatio", [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 32]),
  ratio("maxTenuringThreshold", "MaxTenuringThreshold", [...Array(16).keys()]),
  ratio("targetSurvivorRatio", "TargetSurvivorRatio", [10, 20, 30, 40, 50, 60, 70, 80, 90, 100]),
  {
    id: "heap",
    title: "Heap",
    stops: ({ today }) => sizes(Math.max(8 * MIB, today.maxHeapBytes / 4), today.maxHeapBytes * 8),
    value: (heap) => heap.settings.maxHeapBytes,
    format: roundSize,
    edits: heapEdits,
  },
];

/**
 * @param {"survivorRatio" | "maxTenuringThreshold" | "targetSurvivorRatio"} id
 * @param {string} flag
 * @param {number[]} stops
 * @returns {Knob}
 */
function ratio(id, flag, stops) {
  return {
    id,
    title: flag,
    stops: () => stops,
    value: (heap) => heap.settings[id],
    format: String,
    edits: (value) => [[new RegExp(`^-XX:${flag}=`), `-XX:${flag}=${value}`]],
  };
}

/**
 * A heap of a fixed size stays so, and a young generation of a fixed size shrinks to fit.
 *
 * @param {number} bytes
 * @param {Heap} heap
 * @returns {Edit[]}
 */
function heapEdits(bytes, { today, settings }) {
  const isFixed = today.initialHeapBytes >= Math.min(bytes, today.maxHeapBytes);
  /** @type {Edit} */
  const heap = [HEAP_FLAG, ...(isFixed ? ["-Xms", "-Xmx"] : ["-Xmx"]).map((flag) => flag + mebibytes(bytes))];
  const roomBytes = bytes * LARGEST_YOUNG_SHARE;
  return settings.youngBytes > roomBytes ? [heap, [YOUNG_FLAG, `-Xmn${mebibytes(roomBytes)}`]] : [heap];
}

/** @param {number} bytes */
function mebibytes(bytes) {
  return `${Math.floor(bytes / MIB)}m`;
}

/**
 * Round sizes, eight to each doubling.
 *
 * @param {number} leastBytes
 * @param {number} mostBytes
 */
function sizes(leastBytes, mostBytes) {
  const all = [];
  for (let bytes = 2 * MIB; bytes <= mostBytes; bytes += Math.max(MIB, 2 ** Math.floor(Math.log2(bytes)) / 8)) {
    all.push(bytes);
  }
  return all.filter((bytes) => bytes >= leastBytes);
}

/**
 * @param {Knob} knob
 * @param {(edits: Edit[]) => void} onEdit
 */
function slider({ id, title, stops, value, format, edits }, onEdit) {
  const input = el("input", { type: "range", id: `${id}-slider`, min: 0 });
  const output = el("output", { "aria-hidden": "true" });
  /** @param {number} chosen */
  const label = (chosen) => (output.value = input.ariaValueText = format(chosen));
  return {
    element: el("div", { class: "knob" }, el("label", { for: input.id }, title), output, input),
    /** @param {Heap} heap */
    show(heap) {
      const values = stops(heap);
      const distances = values.map((stop) => Math.abs(stop - value(heap)));
      input.max = String(values.length - 1);
      input.value = String(distances.indexOf(Math.min(...distances)));
      label(value(heap));
      input.oninput = () => {
        const chosen = values[input.valueAsNumber] ?? value(heap);
        label(chosen);
        onEdit(edits(chosen, heap));
      };
    },
  };
}

/** @param {() => void} onChange */
export function flagControls(onChange) {
  const line = el("input", {
    id: "flag-line",
    placeholder: "Or paste JVM flags",
    "aria-label": "JVM flags to try",
    spellcheck: "false",
    maxlength: 2000,
  });
  const reset = el("button", { type: "button" }, "Reset");
  const collector = el(
    "select",
    { id: "collector-choice" },
    ...COLLECTORS.map((name) => el("option", { value: name.toLowerCase() }, name)),
  );
  const remark = el("div", { role: "status" });
  const sliders = KNOBS.map((knob) => slider(knob, edit));
  let flags = "";
  /** @type {HeapFlags | null} */
  let today = null;

  /** @param {string} text */
  function setFlags(text) {
    flags = line.value = text;
    onChange();
  }

  /** @param {Edit[]} edits */
  function edit(edits) {
    const words = edits.reduce(
      (kept, [replaced, ...added]) => [...kept.filter((word) => !replaced.test(word)), ...added],
      flags.split(/\s+/).filter(Boolean),
    );
    setFlags(words.join(" "));
  }

  line.onchange = () => setFlags(line.value);
  reset.onclick = () => setFlags("");
  collector.onchange = () => edit([[COLLECTOR_FLAG, `-XX:+Use${COLLECTORS[collector.selectedIndex]}GC`]]);

  return {
    element: el(
      "div",
      { class: "knobs" },
      ...sliders.map(({ element }) => element),
      el("div", { class: "knob" }, el("label", { for: collector.id }, "Collector"), collector),
      el("div", { class: "line" }, line, reset),
      remark,
    ),
    flags: () => flags,
    setFlags,
    /** @param {HeapFlags} settings */
    setToday: (settings) => (today = settings),
    /**
     * @param {string} asked
     * @param {Forecast} forecast
     */
    show(asked, { settings, answer: { prediction, ignored } }) {
      patch(remark, ignored.length > 0 && note(`Ignored, as the model does not use them: ${ignored.join(" ")}`));
      // An older answer would pull a slider from under the pointer.
      if (asked === flags) {
        const heap = { today: today ?? settings, settings, youngBytes: settings.youngBytes || prediction.youngBytes };
        sliders.forEach(({ show }) => show(heap));
        collector.value = settings.collector;
      }
    },
    /** @param {string} problem */
    showProblem: (problem) => patch(remark, el("p", { class: "banner alarm" }, problem)),
  };
}
