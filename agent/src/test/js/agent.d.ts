// What the agent sends. The Java records of the same names say what each field means.

type Space = "eden" | "survivor" | "old";
type Spaces = Record<Space, number>;
type CollectionKind = "young" | "mixed" | "old" | "full";
type TenureReason = "age" | "dynamic_age" | "overflow" | "large" | "full_gc";
type Tenured = Partial<Record<TenureReason, number>>;
type Quantity = "allocated" | "survived" | "promoted";

interface HeapFlags {
  collector: string;
  initialHeapBytes: number;
  maxHeapBytes: number;
  youngBytes: number;
  survivorRatio: number;
  maxTenuringThreshold: number;
  targetSurvivorRatio: number;
  regionBytes: number;
}

interface Subject {
  application: string;
  pid: number;
  javaVersion: string;
  flags: HeapFlags;
  capture: string;
  attached: boolean;
  followsLifetimes: boolean;
  startedEpochMillis: number;
}

interface ShadowHeap {
  used: Spaces;
  capacity: Spaces;
  ageBytes: number[];
  tenuringThreshold: number;
  survivorTargetBytes: number;
  survivorIndex: number;
  allocatedBytes: number;
  survivedBytes: number;
  promotedBytes: number;
  tenuredBytes: Tenured;
  humongousBytes: number;
  inherited: Spaces;
  unfollowedBytes: number;
}

interface RealHeap {
  heapUsedBytes: number;
  used: Spaces | null;
  ageBytes: number[] | null;
  tenuringThreshold: number | null;
  allocatedBytes: number | null;
  survivedBytes: number | null;
  promotedBytes: number | null;
  understatedCollections: number;
  collections: Partial<Record<CollectionKind, number>>;
  pauseMillis: number;
}

interface Drift {
  quantity: Quantity;
  ratio: number | null;
  withinTolerance: boolean;
}

type SiteMeasure = `${Quantity | "live"}Bytes`;

interface SiteFigures extends Record<SiteMeasure, number> {
  site: string;
  className: string;
}

interface Moves {
  diedBytes: number;
  copiedBytes: number;
  tenuredBytes: Tenured;
}

interface CollectionFlow {
  number: number;
  atMillis: number;
  kind: CollectionKind;
  cause: string;
  pauseMillis: number;
  shadow: Moves | null;
}

interface Snapshot {
  subject: Subject;
  elapsedMillis: number;
  allocatedBytes: number;
  shadow: ShadowHeap | null;
  real: RealHeap;
  drift: Drift[];
  sites: SiteFigures[];
  collections: CollectionFlow[];
}

interface HistoryPoint {
  atMillis: number;
  shadowUsed: Spaces | null;
  realUsed: Spaces | null;
  realHeapUsedBytes: number;
  shadowAllocatedBytes: number;
  realAllocatedBytes: number | null;
  shadowSurvivedBytes: number | null;
  realSurvivedBytes: number | null;
  shadowPromotedBytes: number | null;
  realPromotedBytes: number | null;
  collections: number;
  pauseMillis: number;
}

interface TopSites {
  rows: SiteFigures[];
  count: number;
  total: SiteFigures;
}

interface Update {
  snapshot: Snapshot;
  history: HistoryPoint[];
  topSites: TopSites | null;
  leakingSites: string[];
}

interface Health {
  classesRewritten: number;
  skipped: Record<string, number>;
  samplesFollowed: number;
  samplesHeld: number;
  samplesDropped: number;
  sweeps: number;
  lateSweeps: number;
  sampleIntervalBytes: number;
  cpuNanos: number;
  allocatedBytes: number;
  liveBytes: number;
  notices: string[];
}

interface Area {
  usedBytes: number;
  committedBytes: number;
}

interface OtherAreas {
  metaspace: Area | null;
  loadedClasses: number;
  codeCache: Area | null;
  threads: number;
  stackBytes: number | null;
  directBuffers: number;
  directBytes: number;
}
