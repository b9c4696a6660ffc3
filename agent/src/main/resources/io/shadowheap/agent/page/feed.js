// The only module that talks to the agent. It asks for little, since the host pays for every answer.

const POLL_MILLIS = 1000;
const RETRY_MILLIS = 3000;
const TIMEOUT_MILLIS = 8000;
const QUESTION_TIMEOUT_MILLIS = 60_000;
const POLLS_PER_TOP_SITES = 3;
/** Ranking costs the host by the site, so many sites are ranked less often. */
const SITES_PER_POLL = 1000;
/** Until then the sites change too quickly to be left for a few polls. */
const YOUTH_MILLIS = 10_000;
const POLLS_PER_DETAILS = 2;
const POLLS_PER_REPORT = 5;
const POLLS_PER_SLOW_READ = 15;
/** Past this, the history is read anew from the agent, which thins it. */
const MAX_POINTS = 2400;
const MANY_STACKS = 700;
const MAX_COLLECTIONS = 64;

/**
 * Polls while the page is visible.
 *
 * @param {(state: State | null, answering: boolean) => void} listener gets the last state known
 * @returns {Feed}
 */
export function openFeed(listener) {
  /** @type {Set<Extra>} */
  const extras = new Set();
  /** @type {State | null} */
  let state = null;
  /** @type {SiteFigures[]} */
  let allSites = [];
  let polls = 0;
  let wake = () => {};

  /** @param {number} round */
  async function next(round) {
    const isSlowRound = round % POLLS_PER_SLOW_READ === 0;
    const isYoung = (state?.snapshot.elapsedMillis ?? 0) < YOUTH_MILLIS;
    const wantsDetails = extras.has("details") && round % POLLS_PER_DETAILS === 0;
    const pollsPerTopSites = Math.max(POLLS_PER_TOP_SITES, Math.floor((state?.sites.count ?? 0) / SITES_PER_POLL));
    const fresh = await advance(state, isYoung || round % pollsPerTopSites === 0);
    if (fresh.health === null || isSlowRound || wantsDetails) {
      fresh.health = await read("api/health");
    }
    if (wantsDetails) {
      fresh.areas = await read("api/areas");
    }
    if (extras.has("report") && round % pollsPerReport(fresh.report) === 0) {
      fresh.report = await read("api/report");
    }
    if (!extras.has("allSites")) {
      allSites = [];
    } else if (isSlowRound) {
      allSites = /** @type {Snapshot} */ (await read("api/snapshot")).sites;
    }
    return { ...fresh, sites: { ...fresh.sites, rows: withOthers(fresh.sites.rows, allSites) } };
  }

  async function run() {
    for (;;) {
      let answering = true;
      if (!document.hidden || state === null) {
        try {
          state = await next(polls++);
        } catch {
          answering = false;
          polls = 0;
        }
        listener(state, answering);
      }
      await new Promise((resolve) => {
        wake = () => resolve(null);
        setTimeout(wake, answering ? POLL_MILLIS : RETRY_MILLIS);
      });
    }
  }

  run();
  return {
    ask: (path, query) => read(`api/${path}?${new URLSearchParams(query)}`, QUESTION_TIMEOUT_MILLIS),
    want(extra, wanted) {
      if (!wanted) {
        extras.delete(extra);
      } else if (!extras.has(extra)) {
        extras.add(extra);
        polls = 0;
        wake();
      }
    },
  };
}

/**
 * @param {State | null} known
 * @param {boolean} withSites
 * @returns {Promise<State>}
 */
async function advance(known, withSites) {
  const history = known && known.history.length < MAX_POINTS ? known.history : [];
  const collections = known?.snapshot.collections ?? [];
  const query = new URLSearchParams({
    since: String(history.at(-1)?.atMillis ?? -1),
    after: String(collections.at(-1)?.number ?? 0),
    sites: String(withSites || !known),
  });
  /** @type {Update} */
  const { snapshot, history: points, topSites } = await read(`api/update?${query}`);
  if (known && known.snapshot.subject.startedEpochMillis !== snapshot.subject.startedEpochMillis) {
    // Another JVM has taken the port.
    return advance(null, true);
  }
  return {
    snapshot: { ...snapshot, collections: [...collections, ...snapshot.collections].slice(-MAX_COLLECTIONS) },
    history: [...history, ...points],
    sites: /** @type {TopSites} */ (topSites ?? known?.sites),
    health: known?.health ?? null,
    areas: known?.areas ?? null,
    report: known?.report ?? null,
  };
}

/**
 * A report costs the host in proportion to its stacks.
 *
 * @param {HeapReport | null} last
 */
function pollsPerReport(last) {
  return last && last.stacks.length > MANY_STACKS ? 6 * POLLS_PER_REPORT : POLLS_PER_REPORT;
}

/**
 * @param {SiteFigures[]} fresher
 * @param {SiteFigures[]} others
 */
function withOthers(fresher, others) {
  return [...new Map([...others, ...fresher].map((row) => [`${row.site}\0${row.className}`, row])).values()];
}

/** @param {string} path */
async function read(path, timeoutMillis = TIMEOUT_MILLIS) {
  const response = await fetch(path, { signal: AbortSignal.timeout(timeoutMillis) });
  if (!response.ok) {
    throw new Error((await response.text()).trim());
  }
  return response.json();
}
