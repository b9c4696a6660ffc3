// What the agent's what-if routes send. The Java records of the same names say what each field means.

type Predicted = "youngCollections" | "fullCollections" | "survivedBytes" | "promotedBytes" | "gcSeconds";

interface Estimate {
  estimate: number;
  low: number;
  high: number;
}

interface Prediction extends Record<Predicted, Estimate> {
  flags: string[];
  youngBytes: number;
  outOfMemory: "no" | "possible" | "likely";
}

interface Caveat {
  serious: boolean;
  text: string;
}

interface Recorded extends Record<Predicted, number> {
  probes: number;
  meanCapacity: Spaces;
}

interface Forecast {
  answer: { prediction: Prediction; today: Recorded; caveats: Caveat[]; ignored: string[] };
  settings: HeapFlags;
  allocatedBytes: number;
}

interface Advice {
  flags: string[];
  reason: string;
  tradeOff: string | null;
  expected: Prediction;
  unchanged: Prediction;
}
