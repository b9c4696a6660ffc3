// What HtmlStory puts in the scenario page.

interface Scenario {
  title: string;
  about: string;
  runs: Run[];
}

interface Run {
  label: string;
  flags: string[];
  layout: string;
  summary: string;
  caveats: string[];
  regionBytes: number;
  heapBytes: number;
  start: HeapState;
  moments: Moment[];
}

interface Moment {
  type: "remark" | "program" | "collector" | "collection" | "out_of_memory";
  line: number;
  headline: string;
  reasons: string[];
  moves: Move[];
  gc: { number: number; cause: string; flow: Moves } | null;
  heap: HeapState;
}

interface Move {
  who: string;
  objects: number;
  bytes: number;
  fate: string;
  what: string;
}

interface HeapState {
  used: Spaces;
  capacity: Spaces;
  ageBytes: number[];
  tenuringThreshold: number;
  survivorTargetBytes: number;
  survivorIndex: number | null;
  largeBytes: number;
  classBytes: number;
  oldMap: string;
}
