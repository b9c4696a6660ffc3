// Tells whoever looks only at the heap that the Leaks view has something to show.

import { el, patch } from "./dom.js";
import { shortSite } from "./site-names.js";

/** @returns {Panel} */
export function leakAlarm() {
  const element = el("p", { class: "banner alarm", id: "leak-alarm" });
  return {
    element,
    show({ leakingSites: [first, ...others] }) {
      element.hidden = first === undefined;
      patch(
        element,
        el("strong", {}, shortSite(first ?? "")),
        others.length > 0 ? ` and ${others.length} more look like leaks. ` : " looks like a leak. ",
        el("a", { href: "#leaks" }, "See the evidence"),
      );
    },
  };
}
