// The only module that talks to the agent. It asks for little, since the host pays for every answer.

const POLL_MILLIS = 1000;
const RETRY_MILLIS = 3000;
const TIMEOUT_MILLIS = 8000;
const QUESTION_TIMEOUT_MILLIS = 60_000;
/** Until then the sites change too quickly to be left for a few polls. */
const YOUTH_MILLIS = 10_000;
/** These cost the host by the site or stack, so the more there are, the more polls lie between two reads. */
const PACES = {
  topSites: { polls: 3, rowsPerPoll: 1000 },
  details: { polls: 2, rowsPerPoll: 1000 },
  report: { polls: 5, rowsPerPoll: 50 },
  allSites: { polls: 15, rowsPerPoll: 250 },
};
const POLLS_PER_HEALTH = 15;
const MOST_POLLS = 60;
/** Past this, the history is read anew from the agent, which thins it. */
const MAX_POINTS = 2400;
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
    /** @param {Extra} extra */
    function isDue(extra) {
      const stacks = extra === "report" ? (state?.report?.stacks.length ?? 0) : 0;
      const paced = Math.floor(Math.max(state?.sites.count ?? 0, stacks) / PACES[extra].rowsPerPoll);
      return extras.has(extra) && round % Math.min(MOST_POLLS, Math.max(PACES[extra].polls, paced)) === 0;
    }
    const isYoung = (state?.snapshot.elapsedMillis ?? 0) < YOUTH_MILLIS;
    const fresh = await advance(state, isYoung || isDue("topSites"));
    if (fresh.health === null || round % POLLS_PER_HEALTH === 0 || isDue("details")) {
      fresh.health = await read("api/health");
    }
    if (isDue("details")) {
      fresh.areas = await read("api/areas");
    }
    if (isDue("report")) {
      fresh.report = await read("api/report");
    }
    if (!extras.has("allSites")) {
      allSites = [];
    } else if (extras.has("topSites") && isDue("allSites")) {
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
  const { snapshot, history: points, topSites, leakingSites } = await read(`api/update?${query}`);
  if (known && known.snapshot.subject.startedEpochMillis !== snapshot.subject.startedEpochMillis) {
    // Another JVM has taken the port.
    return advance(null, true);
  }
  return {
    snapshot: { ...snapshot, collections: [...collections, ...snapshot.collections].slice(-MAX_COLLECTIONS) },
    history: [...history, ...points],
    sites: /** @type {TopSites} */ (topSites ?? known?.sites),
    leakingSites,
    health: known?.health ?? null,
    areas: known?.areas ?? null,
    report: known?.report ?? null,
  };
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
