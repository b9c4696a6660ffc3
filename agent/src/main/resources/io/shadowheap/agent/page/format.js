// Figures as people read them, the same in every locale.

export const ABSENT = "–";
const UNITS = ["B", "KiB", "MiB", "GiB", "TiB", "PiB"];

/** @param {number} bytes */
function scaled(bytes) {
  const power = Math.max(0, Math.min(UNITS.length - 1, Math.floor(Math.log2(bytes) / 10)));
  return { value: bytes / 1024 ** power, unit: UNITS[power], power };
}

/**
 * To about three digits: 1.50 MiB.
 *
 * @param {number | null | undefined} bytes
 */
export function size(bytes) {
  if (bytes == null) {
    return ABSENT;
  }
  const { value, unit, power } = scaled(bytes);
  return `${value.toFixed(power === 0 || value >= 100 ? 0 : value >= 10 ? 1 : 2)} ${unit}`;
}

/**
 * With no trailing zeros, for settings and axes: 1.5 MiB.
 *
 * @param {number} bytes
 */
export function roundSize(bytes) {
  const { value, unit } = scaled(bytes);
  return bytes === 0 ? "0" : `${Number(value.toPrecision(4))} ${unit}`;
}

/** @param {number} value */
export function count(value) {
  return value.toLocaleString("en-US");
}

/**
 * Never rounds a part to all or to nothing.
 *
 * @param {number} part
 * @param {number} whole
 */
export function share(part, whole) {
  if (whole <= 0) {
    return ABSENT;
  }
  const percent = (100 * part) / whole;
  if (percent > 0 && percent < 0.1) {
    return "<0.1%";
  }
  if (percent > 99.9 && percent < 100) {
    return ">99.9%";
  }
  return `${percent.toFixed(percent % 100 > 0 && (percent < 9.95 || percent > 99) ? 1 : 0)}%`;
}

/**
 * Two standard errors, as a share of the figure; empty where it is exact.
 *
 * @param {number} figure
 * @param {number} standardError
 */
export function margin(figure, standardError) {
  if (figure <= 0 || standardError <= 0) {
    return "";
  }
  const percent = Math.max(1, Math.round((200 * standardError) / figure));
  return percent < 100 ? `±${percent}%` : "rough";
}

/**
 * A forecast, which deserves no more than two digits.
 *
 * @param {number} seconds
 */
export function roughly(seconds) {
  if (seconds < 2 * 3600) {
    return seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
  }
  return seconds < 2 * 86_400 ? `${Math.round(seconds / 3600)} h` : `${Math.round(seconds / 86_400)} days`;
}

/** @param {number} ratio */
export function change(ratio) {
  return `${ratio < 0 ? "−" : "+"}${Math.abs(100 * ratio).toFixed(1)}%`;
}

/** @param {number} millis */
export function duration(millis) {
  const seconds = Math.floor(millis / 1000);
  const minutes = Math.floor(seconds / 60);
  if (seconds < 1) {
    return `${Math.round(millis)} ms`;
  }
  if (minutes < 1) {
    return `${seconds} s`;
  }
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/**
 * The JVM reports pauses in whole milliseconds.
 *
 * @param {number} millis
 */
export function pause(millis) {
  return millis === 0 ? "<1 ms" : `${count(millis)} ms`;
}

/**
 * A total of pauses, to about three digits.
 *
 * @param {number} value
 */
export function seconds(value) {
  return value < 1 ? `${Math.round(1000 * value)} ms` : `${count(Number(value.toPrecision(3)))} s`;
}

/** @param {number} epochMillis */
export function clock(epochMillis) {
  return new Date(epochMillis).toLocaleTimeString("en-GB");
}

/** @param {number[]} values */
export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

/** @type {Record<string, string>} */
const COLLECTORS = { g1: "G1", zgc: "ZGC", cms: "CMS", other: "an unknown collector" };

/** @param {Subject} subject */
export function collectorName({ flags: { collector } }) {
  return COLLECTORS[collector] ?? capitalised(collector);
}

/** @param {unknown} failure */
export function problem(failure) {
  return capitalised(failure instanceof Error ? failure.message : String(failure));
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
