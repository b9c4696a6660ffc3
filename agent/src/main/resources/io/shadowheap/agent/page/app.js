// Wires the feed to the header and to the open view.

import { showBanners } from "./banners.js";
import { byId, el, patch } from "./dom.js";
import { openFeed } from "./feed.js";
import { glossaryView } from "./glossary-view.js";
import { heapView } from "./heap-view.js";
import { jvmView } from "./jvm-view.js";
import { leaksView, lifetimesView, promotionView } from "./report-views.js";
import { showSubject } from "./subject.js";
import { enableThemeSwitch } from "./theme.js";
import { enableTooltips } from "./tooltip.js";
import { whatIfView } from "./whatif-view.js";

/** @type {View[]} */
const VIEWS = [
  { id: "heap", title: "Heap", create: heapView },
  { id: "promotion", title: "Who promotes", create: promotionView, needs: "report" },
  { id: "leaks", title: "Leaks", create: leaksView, needs: "report" },
  { id: "lifetimes", title: "Lifetimes", create: lifetimesView, needs: "report" },
  { id: "whatif", title: "What if", create: whatIfView },
  { id: "jvm", title: "JVM and agent", create: jvmView, needs: "details" },
  { id: "terms", title: "Terms", create: glossaryView },
];

/** @type {Map<View, Panel>} */
const panels = new Map();
/** @type {State | null} */
let latest = null;

const feed = openFeed((state, answering) => {
  latest = state;
  document.body.classList.toggle("gone", !answering);
  showSubject(byId("subject"), state, answering);
  showBanners(byId("banners"), state, answering);
  showView();
});

function showView() {
  const open = /** @type {View} */ (VIEWS.find((view) => location.hash === `#${view.id}`) ?? VIEWS[0]);
  patch(
    byId("views"),
    ...VIEWS.map((view) => el("a", { href: `#${view.id}`, "aria-current": view === open && "page" }, view.title)),
  );
  VIEWS.forEach(({ needs }) => needs && feed.want(needs, needs === open.needs));
  if (latest) {
    const panel = panels.get(open) ?? open.create(feed);
    panels.set(open, panel);
    if (!panel.element.isConnected) {
      byId("view").replaceChildren(panel.element);
    }
    panel.show(latest);
  }
}

enableThemeSwitch(byId("theme"), showView);
enableTooltips();
addEventListener("hashchange", showView);
showView();
