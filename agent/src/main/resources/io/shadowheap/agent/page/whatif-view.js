// Other heap flags, tried on the work that the JVM has done so far. It asks only when something has changed.

import { card, note, nothingYet } from "./card.js";
import { el, patch } from "./dom.js";
import { collectorName, problem, size } from "./format.js";
import { adviceCard } from "./whatif-advice.js";
import { flagControls } from "./whatif-controls.js";
import { youngCurves } from "./whatif-curves.js";
import { forecastFigures } from "./whatif-figures.js";

/** The run is taken in again once it has this many times the collections. */
const GROWTH = 1.25;
/** A curve costs a dozen answers, so it waits for the sliders to rest. */
const REST_MILLIS = 300;

/**
 * @param {Feed} feed
 * @returns {Panel}
 */
export function whatIfView(feed) {
  const controls = flagControls(ask);
  const curves = youngCurves();
  const figures = el("div", { class: "body" });
  const update = el("button", { type: "button" }, "Take in the latest");
  const stretch = el("div");
  const body = el(
    "div",
    { class: "whatif" },
    card({ id: "flags", title: "What if the JVM had run with" }, controls.element),
    card(
      { id: "forecast", title: "The same work would give", how: ["predicted"] },
      figures,
      el("footer", {}, stretch, update),
    ),
    adviceCard(feed, controls.setFlags),
    card({ id: "curves", title: "Against the size of the young generation", how: ["predicted"] }, curves.element),
  );
  const unready = el("section", { class: "card" });
  let takenIn = { startedEpochMillis: 0, young: 0, full: 0 };
  let isStale = false;
  let isAsking = false;
  let curveFor = "";
  let curveWanted = "";
  let curveTimer = 0;

  /** One question at a time, and then only the latest. */
  async function ask() {
    if (isAsking) {
      return;
    }
    isAsking = true;
    for (let flags = null; flags !== controls.flags() || isStale;) {
      flags = controls.flags();
      const steady = String(!isStale);
      isStale = false;
      try {
        showForecast(flags, await feed.ask("whatif", { flags, steady }));
      } catch (failure) {
        showProblem(failure);
      }
    }
    isAsking = false;
  }

  /**
   * @param {string} flags
   * @param {Forecast} forecast
   */
  function showForecast(flags, forecast) {
    body.classList.remove("refused");
    controls.show(flags, forecast);
    patch(figures, ...forecastFigures(forecast));
    patch(stretch, note(`For the ${size(forecast.allocatedBytes)} that the program had allocated.`));
    curves.showChoice(forecast);
    clearTimeout(curveTimer);
    const key = JSON.stringify([forecast.allocatedBytes, { ...forecast.settings, youngBytes: 0 }]);
    curveWanted = key;
    curves.element.ariaBusy = String(key !== curveFor);
    if (key !== curveFor) {
      curveTimer = setTimeout(() => askForCurve(flags, key).catch(showProblem), REST_MILLIS);
    }
  }

  /**
   * @param {string} flags
   * @param {string} key
   */
  async function askForCurve(flags, key) {
    curves.showCurve(await feed.ask("curve", { flags, steady: "true" }));
    curveFor = key;
    curves.element.ariaBusy = String(key !== curveWanted);
  }

  /** @param {unknown} failure */
  function showProblem(failure) {
    body.classList.add("refused");
    controls.showProblem(problem(failure));
  }

  function takeInTheLatest() {
    isStale = true;
    ask();
  }
  update.onclick = takeInTheLatest;

  return {
    element: el("div", {}, unready, body),
    show({ snapshot: { subject, shadow, real } }) {
      const young = (real.collections.young ?? 0) + (real.collections.mixed ?? 0);
      const full = real.collections.full ?? 0;
      const { startedEpochMillis } = subject;
      const isAnotherJvm = startedEpochMillis !== takenIn.startedEpochMillis;
      body.hidden = !shadow || young === 0;
      unready.hidden = !body.hidden;
      if (body.hidden) {
        const why = shadow
          ? "Predictions start after the first young collection."
          : `Predictions need a mirror, and this JVM has none under ${collectorName(subject)}.`;
        patch(unready, nothingYet(why));
      } else if (isAnotherJvm || young > GROWTH * takenIn.young || full > GROWTH * takenIn.full) {
        takenIn = { startedEpochMillis, young, full };
        controls.setToday(subject.flags);
        takeInTheLatest();
      } else {
        curves.draw();
      }
    },
  };
}
