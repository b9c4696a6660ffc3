// Says in plain words whether the model can be trusted.

import { tile } from "./card.js";
import { capitalised, change, collectorName } from "./format.js";
import { term } from "./terms.js";

/** @param {Snapshot} snapshot */
export function verdictTile({ subject, shadow, drift, collections }) {
  const figure = { id: "verdict", label: term("drift", "Can the model be trusted?") };
  if (!shadow) {
    const why = subject.followsLifetimes
      ? `${collectorName(subject)} has no Eden, survivors and ages to model.`
      : "Deaths cannot be seen in this JVM.";
    return tile({ ...figure, value: "No mirror" }, why);
  }
  if (subject.attached && subject.capture === "sites") {
    return tile({ ...figure, value: "It cannot be checked" }, "Methods that were running at the attach are not seen.");
  }
  const drifting = drift.filter((one) => !one.withinTolerance);
  if (drifting.length > 0) {
    return tile({ ...figure, value: "It is drifting", tone: "bad" }, `${drifting.map(gap).join("; ")}.`);
  }
  const compared = drift.map((one) => one.quantity);
  if (!compared.includes("survived")) {
    const why = collections.length === 0 ? "There has been no collection yet." : "No collection could be compared yet.";
    return tile({ ...figure, value: "Too early to say" }, why);
  }
  return tile(
    { ...figure, value: "It matches the JVM", tone: "good" },
    capitalised(`${new Intl.ListFormat("en-GB").format(compared)} bytes `),
    term("tolerance", "agree"),
    ".",
  );
}

/** @param {Drift} drift */
function gap({ quantity, ratio }) {
  return ratio === null ? `The JVM saw nothing ${quantity}` : `Bytes ${quantity} are off by ${change(ratio)}`;
}
