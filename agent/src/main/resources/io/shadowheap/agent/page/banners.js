// What must be read before the figures: that they are stale, or that the agent gave something up.

import { el, patch } from "./dom.js";
import { capitalised, clock } from "./format.js";

/**
 * @param {HTMLElement} parent
 * @param {State | null} state
 * @param {boolean} answering
 */
export function showBanners(parent, state, answering) {
  patch(
    parent,
    !answering &&
      el("p", { class: "banner alarm" }, el("strong", {}, "The JVM has gone, or is not answering. "), since(state)),
    ...(state?.health?.notices ?? []).map((notice) => el("p", { class: "banner" }, capitalised(notice))),
  );
}

/** @param {State | null} state */
function since(state) {
  const then = state && clock(state.snapshot.subject.startedEpochMillis + state.snapshot.elapsedMillis);
  return `${then ? `These are its last figures, from ${then}. ` : ""}The page carries on when it is back.`;
}
