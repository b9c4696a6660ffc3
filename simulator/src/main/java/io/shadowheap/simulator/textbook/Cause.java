package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.Sizes;

/**
 * Why a collection starts.
 *
 * @param name as in HotSpot's log
 * @param reason a sentence
 */
record Cause(String name, String reason) {
    private static final String ALLOCATION_FAILURE = "Allocation Failure";

    static final Cause SYSTEM_GC = new Cause("System.gc()", "The scenario asks for a full collection.");
    static final Cause YOUNG_ASKED = asked("a young");
    static final Cause LAST_TRY = new Cause(
            ALLOCATION_FAILURE,
            "There is still no room. Before it gives up, the JVM collects once more and leaves no garbage behind.");

    static Cause asked(String kind) {
        return new Cause("requested", "The scenario asks for " + kind + " collection.");
    }

    static Cause noRoom(String space, long sizeBytes, long freeBytes) {
        return new Cause(
                ALLOCATION_FAILURE,
                "An object of " + Sizes.readable(sizeBytes) + " does not fit in " + space + ", which has "
                        + Sizes.readable(freeBytes) + " free.");
    }

    Cause and(String more) {
        return new Cause(name, reason + " " + more);
    }

    Cause afterFailure() {
        return because("The young collection could not finish, so a full one cleans up.");
    }

    Cause because(String other) {
        return new Cause(name, other);
    }
}
