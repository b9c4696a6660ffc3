// What /api/report sends and a saved report holds. JsonReport.java says what each field means.

type Measure = Quantity | "live";
type Amounts = Record<SiteMeasure, number>;

interface ClassRow extends Amounts {
  class: string;
  standardError: Amounts;
}

interface SiteRow extends ClassRow {
  site: string;
  tenuredBytes: Tenured;
  survival: AgeStep[];
}

interface StackRow extends ClassRow {
  site: string;
  stack: number;
}

interface AgeStep {
  age: number;
  rate: number;
  standardError: number;
  remaining: number;
}

interface Leak {
  site: string;
  class: string;
  liveBytes: number;
  bytesPerSecond: number;
  standardError: number;
  secondsUntilFull: number;
  oldCollections: number;
  stack: string[];
  growth: { atMillis: number; bytes: number }[];
}

interface Hypothesis {
  name: string;
  claim: string;
  verdict: "holds" | "holds_partly" | "fails" | "unknown";
  evidence: string;
}

interface HeapReport extends Omit<Snapshot, "sites" | "collections"> {
  findings: string[];
  caveats: string[];
  leakEvidence: { enough: boolean; oldCollections: number; oldCollectionsNeeded: number; verdict: string };
  leaks: Leak[];
  hypotheses: Hypothesis[];
  survival: AgeStep[];
  nepotism: { site: string; class: string; keptBytes: number; bytes: number; standardError: number }[];
  measures: Measure[];
  sites: SiteRow[];
  classes: ClassRow[];
  stacks: StackRow[];
  callTree: {
    frames: { className: string; method: string; line: number; inJdk: boolean }[];
    callers: number[];
    tops: number[];
  };
}
