// The main view: how objects move, whether the model can be trusted, and which code is to blame.

import { agesCard } from "./ages.js";
import { group } from "./card.js";
import { collectionsCard } from "./collections.js";
import { heapCard } from "./heap-card.js";
import { historyCard } from "./history.js";
import { leakAlarm } from "./leak-alarm.js";
import { sitesCard } from "./sites.js";
import { summary } from "./summary.js";
import { tenuredCard } from "./tenured.js";

/** @param {Feed} feed */
export function heapView(feed) {
  return group(
    "stack",
    leakAlarm(),
    summary(),
    group("split", heapCard(), group("stack", agesCard(), tenuredCard())),
    historyCard(),
    sitesCard(feed),
    collectionsCard(),
  );
}
