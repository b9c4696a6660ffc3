// The page of `simulate --format html`: one scenario, whose runs can be stepped and played through.

import { ageColumns } from "./ages.js";
import { card, note } from "./card.js";
import { byId, el, patch } from "./dom.js";
import { embedded } from "./embedded.js";
import { createHeapPicture } from "./heap-picture.js";
import { createControls } from "./scenario-controls.js";
import { heapExtras, nearbySteps, sceneAt, tell } from "./scenario-moment.js";
import { term } from "./terms.js";
import { enableTooltips } from "./tooltip.js";

const scenario = /** @type {Scenario} */ (embedded());
const picture = createHeapPicture();
const controls = createControls(show);
const extras = el("div");
const now = el("div", { id: "now", "aria-live": "polite" });
const ages = el("div", { class: "body" });
const agesCard = card({ id: "ages", title: "Ages of the survivors" }, ages);
const steps = el("ol", { id: "steps" });
const setting = el("div", { id: "setting" });

function chosenRun() {
  return /** @type {Run} */ (scenario.runs[Number(location.hash.slice(1)) - 1] ?? scenario.runs[0]);
}

/** @param {number} position 0 before the first moment */
function show(position) {
  const run = chosenRun();
  const heap = run.moments[position - 1]?.heap ?? run.start;
  picture.show(sceneAt(run, position));
  picture.element.classList.toggle("between", !run.moments[position - 1]?.gc);
  patch(extras, ...heapExtras(heap));
  patch(now, ...tell(run, position));
  patch(steps, ...nearbySteps(run, position));
  agesCard.hidden = heap.capacity.survivor === 0;
  patch(
    ages,
    ageColumns(heap, null),
    note(term("threshold", `Threshold ${heap.tenuringThreshold}`), ". Pale bars sum the ages."),
  );
}

function openRun() {
  const run = chosenRun();
  const links = scenario.runs.map((one, index) =>
    el("a", { href: `#${index + 1}`, "aria-current": one === run && "page" }, one.label || `Run ${index + 1}`),
  );
  patch(byId("views"), ...(links.length > 1 ? links : []));
  patch(setting, el("code", {}, run.flags.join(" ")), ...run.caveats.map((caveat) => note(caveat)));
  controls.restart(run.moments.map((moment) => moment.type));
}

document.title = `${scenario.title} · shadowheap`;
byId("view").replaceChildren(
  el(
    "div",
    { class: "stack" },
    el(
      "section",
      { id: "lesson" },
      el("h2", {}, scenario.title),
      el("div", {}, ...scenario.about.split(/\n\s*\n/).map((paragraph) => el("p", {}, paragraph))),
    ),
    controls.element,
    el(
      "div",
      { class: "split" },
      el(
        "div",
        { class: "stack" },
        card({ id: "heap", title: "The heap, to scale" }, picture.element, extras, setting),
      ),
      el("div", { class: "stack" }, el("section", { class: "card", "aria-label": "This step" }, now)),
    ),
    el("div", { class: "split" }, card({ id: "steps", title: "Steps" }, steps), agesCard),
  ),
);
steps.addEventListener("click", ({ target }) => {
  const position = target instanceof Element && target.closest("button")?.value;
  if (position) {
    controls.goTo(Number(position));
  }
});
addEventListener("hashchange", openRun);
enableTooltips();
openRun();
