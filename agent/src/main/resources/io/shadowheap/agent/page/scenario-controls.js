// Back, play, next and a slider. Positions count from 0, which is before the first moment.

import { el } from "./dom.js";
import { count } from "./format.js";

const COLLECTION_MILLIS = 2400;
const OTHER_MILLIS = 1200;

/** @param {(position: number) => void} show */
export function createControls(show) {
  const back = el("button", { id: "back", type: "button" }, "← Back");
  const play = el("button", { id: "play", type: "button" });
  const next = el("button", { id: "next", type: "button" }, "Next →");
  const slider = el("input", { type: "range", min: 0, "aria-label": "Step" });
  const place = el("output", { id: "place" });
  /** @type {Moment["type"][]} */
  let types = [];
  let position = 0;
  let timer = 0;

  /**
   * @param {number} wanted
   * @param {boolean} [playsOn]
   */
  function goTo(wanted, playsOn = false) {
    position = Math.max(0, Math.min(types.length, wanted));
    clearTimeout(timer);
    const millis = types[position - 1] === "collection" ? COLLECTION_MILLIS : OTHER_MILLIS;
    timer = playsOn && position < types.length ? setTimeout(() => goTo(position + 1, true), millis) : 0;
    play.textContent = timer ? "Pause" : "Play";
    back.ariaDisabled = String(position === 0);
    next.ariaDisabled = String(position === types.length);
    slider.valueAsNumber = position;
    place.textContent = `${count(position)} of ${count(types.length)}`;
    show(position);
  }

  back.addEventListener("click", () => goTo(position - 1));
  next.addEventListener("click", () => goTo(position + 1));
  play.addEventListener("click", () =>
    timer ? goTo(position) : goTo(position < types.length ? position + 1 : 0, true),
  );
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  addEventListener("keydown", ({ key, target, altKey, metaKey }) => {
    if (target !== slider && !altKey && !metaKey && (key === "ArrowLeft" || key === "ArrowRight")) {
      goTo(position + (key === "ArrowLeft" ? -1 : 1));
    }
  });

  return {
    element: el("div", { id: "controls", class: "card" }, back, play, next, slider, place),
    goTo,
    /** @param {Moment["type"][]} momentTypes */
    restart(momentTypes) {
      types = momentTypes;
      slider.max = String(types.length);
      goTo(0);
    },
  };
}
