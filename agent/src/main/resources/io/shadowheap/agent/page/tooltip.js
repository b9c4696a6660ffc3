// Explains a term when it is pointed at, touched or focused.

import { el } from "./dom.js";

const MARGIN = 8;

export function enableTooltips() {
  const tip = document.body.appendChild(el("div", { class: "tooltip", role: "tooltip", hidden: true }));

  /** @param {Event} event */
  function follow({ target }) {
    const term = target instanceof Element ? target.closest("[aria-description]") : null;
    tip.hidden = !term;
    if (term) {
      tip.textContent = term.getAttribute("aria-description");
      const { left, bottom } = term.getBoundingClientRect();
      const rightmost = document.documentElement.clientWidth - tip.offsetWidth - MARGIN;
      tip.style.translate = `${Math.max(MARGIN, Math.min(left, rightmost))}px ${scrollY + bottom + MARGIN}px`;
    }
  }

  addEventListener("pointerover", follow);
  addEventListener("focusin", follow);
  addEventListener("focusout", () => (tip.hidden = true));
  addEventListener("keydown", ({ key }) => (tip.hidden ||= key === "Escape"));
}
