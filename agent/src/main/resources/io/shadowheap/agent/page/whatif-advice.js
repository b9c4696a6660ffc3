// The flags that the agent would choose. The search costs the host some thirty answers, so it waits to be asked.

import { card, note } from "./card.js";
import { el, patch } from "./dom.js";
import { problem, seconds, size } from "./format.js";

/**
 * @param {Feed} feed
 * @param {(flags: string) => void} onAdvice
 */
export function adviceCard(feed, onAdvice) {
  const button = el("button", { type: "button", class: "primary" }, "Find better flags");
  const result = el(
    "div",
    { class: "body", role: "status" },
    note("Searches the same collector and heap size for flags that promote less, and sets the sliders to them."),
  );
  button.onclick = async () => {
    button.disabled = true;
    patch(result, note("Searching…"));
    try {
      const advice = await feed.ask("advice", { steady: "true" });
      patch(result, ...explanation(advice));
      onAdvice(advice.flags.join(" "));
    } catch (failure) {
      patch(result, el("p", { class: "banner alarm" }, problem(failure)));
    }
    button.disabled = false;
  };
  return card({ id: "advice", title: "Advice", control: button }, result);
}

/** @param {Advice} advice */
function explanation({ flags, reason, tradeOff, expected, unchanged }) {
  if (flags.length === 0) {
    return [el("p", {}, reason)];
  }
  /**
   * @param {Predicted} key
   * @param {(value: number) => string} format
   */
  const gain = (key, format) => `from ${format(unchanged[key].estimate)} to ${format(expected[key].estimate)}`;
  return [
    el("p", {}, "Append to today's flags:"),
    el("code", { class: "flags" }, flags.join(" ")),
    el("p", {}, `Promotion should go ${gain("promotedBytes", size)}, and GC time ${gain("gcSeconds", seconds)}.`),
    note(reason),
    tradeOff && note(tradeOff),
  ];
}
