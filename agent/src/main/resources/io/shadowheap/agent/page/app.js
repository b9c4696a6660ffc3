// Wires the feed to the header and to the open view.

import { showBanners } from "./banners.js";
import { byId, el, patch } from "./dom.js";
import { openFeed } from "./feed.js";
import { showSubject } from "./subject.js";
import { enableThemeSwitch } from "./theme.js";
import { enableTooltips } from "./tooltip.js";

/** @type {View[]} */
const VIEWS = [
  { id: "heap", title: "Heap", load: async () => (await import("./heap-view.js")).heapView, needs: "topSites" },
  {
    id: "promotion",
    title: "Who promotes",
    load: async () => (await import("./report-views.js")).promotionView,
    needs: "report",
  },
  { id: "leaks", title: "Leaks", load: async () => (await import("./report-views.js")).leaksView, needs: "report" },
  {
    id: "lifetimes",
    title: "Lifetimes",
    load: async () => (await import("./report-views.js")).lifetimesView,
    needs: "report",
  },
  { id: "whatif", title: "What if", load: async () => (await import("./whatif-view.js")).whatIfView },
  { id: "jvm", title: "JVM and agent", load: async () => (await import("./jvm-view.js")).jvmView, needs: "details" },
  { id: "terms", title: "Terms", load: async () => (await import("./glossary-view.js")).glossaryView },
];

/** @type {Map<View, (feed: Feed) => Panel>} */
const makers = new Map();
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

function openView() {
  return /** @type {View} */ (VIEWS.find((view) => location.hash === `#${view.id}`) ?? VIEWS[0]);
}

/** @param {View} view */
async function load(view) {
  makers.set(view, await view.load());
  if (view === openView()) {
    showView();
  }
}

function showView() {
  const open = openView();
  patch(
    byId("views"),
    ...VIEWS.map((view) => el("a", { href: `#${view.id}`, "aria-current": view === open && "page" }, view.title)),
  );
  VIEWS.forEach(({ needs }) => needs && feed.want(needs, needs === open.needs));
  const make = makers.get(open);
  if (latest && make) {
    const panel = panels.get(open) ?? make(feed);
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
// The open view comes first. The others follow at once, so that they still open when the JVM has gone.
await load(openView());
await Promise.all(VIEWS.map(load));
