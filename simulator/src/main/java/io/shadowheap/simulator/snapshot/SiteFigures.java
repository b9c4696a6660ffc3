package io.shadowheap.simulator.snapshot;

/**
 * Sampled estimates for one class allocated at one site. A promotion that a later death disproves is
 * taken back, so {@code promotedBytes} can fall a little.
 *
 * @param site as in {@code com.shop.Cart.add:42}, or one of the constants here
 * @param liveBytes what the collector has not found dead, and the share of the newborn expected to survive
 */
public record SiteFigures(
        String site, String className, long allocatedBytes, long survivedBytes, long promotedBytes, long liveBytes) {

    /** The agent's own allocations. */
    public static final String AGENT = "shadowheap";

    /** What was on the heap before the agent. */
    public static final String INHERITED = "before the agent";

    /** Everything past a table's limit; also the class of a row that holds many. */
    public static final String OTHER = "other";
}
