// What the page's modules hand each other.

/// <reference types="uplot" />

/** Everything that is known. The snapshot's own sites are not filled in: see `sites`. */
interface State {
  snapshot: Snapshot;
  history: HistoryPoint[];
  sites: TopSites;
  leakingSites: string[];
  health: Health | null;
  areas: OtherAreas | null;
  report: HeapReport | null;
}

/** What a view may ask for beyond the usual, each of which costs the host a little more. */
type Extra = "topSites" | "allSites" | "details" | "report";

interface Questions {
  whatif: Forecast;
  curve: Prediction[];
  advice: Advice;
}

interface Feed {
  /** Fails with the agent's line if it refuses. */
  ask<Path extends keyof Questions>(path: Path, query: Record<string, string>): Promise<Questions[Path]>;
  want(extra: Extra, wanted: boolean): void;
}

interface Panel<Data = State> {
  element: HTMLElement;
  show(state: Data): void;
}

type ReportPanel = Panel<HeapReport>;

interface View {
  /** Follows the # in the address. */
  id: string;
  title: string;
  load(): Promise<(feed: Feed) => Panel>;
  /** Wanted for as long as the view is open. */
  needs?: Extra;
}

/** What the heap picture draws. It need not come from a live JVM. */
interface HeapScene {
  used: Spaces;
  capacity: Spaces;
  ageBytes: number[];
  /** Which survivor space is in use; null where there is only one, as under G1. */
  survivorIndex: number | null;
  /** The part of old that objects born there occupy. */
  largeBytes: number;
  inherited: Spaces | null;
  real: Spaces | null;
  regions: { regionBytes: number; heapBytes: number } | null;
  /** The last collection. The ribbons play again when its id changes. */
  flow: { id: number; caption: string; moves: Moves; keptBytes?: number } | null;
}
