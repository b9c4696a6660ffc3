// Every byte that entered the old generation, by reason.

import { nothingYet, simpleCard } from "./card.js";
import { capitalised, share, size, sum } from "./format.js";
import { meter } from "./meter.js";
import { REASONS, term } from "./terms.js";

export function tenuredCard() {
  return simpleCard({ id: "tenured", title: "Ways into old", how: ["modelled"] }, ({ snapshot: { shadow } }) => {
    if (!shadow) {
      return null;
    }
    const allBytes = sum(Object.values(shadow.tenuredBytes));
    if (allBytes === 0) {
      return [nothingYet("Nothing has entered the old generation yet.")];
    }
    return REASONS.map(([reason, name]) => {
      const bytes = shadow.tenuredBytes[reason] ?? 0;
      const value = `${size(bytes)} · ${share(bytes, allBytes)}`;
      return (
        (bytes > 0 || reason !== "full_gc") && meter([term(name, capitalised(name))], value, bytes / allBytes, reason)
      );
    });
  });
}
