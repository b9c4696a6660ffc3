package io.shadowheap.agent.web;

import io.shadowheap.agent.support.FullHeap;
import io.shadowheap.agent.support.Notices;

/** Tells a class that the host's full heap has broken from a fault of the agent's own. */
final class Mishaps {
    private final Notices notices;
    private volatile boolean starved;
    private volatile boolean spoiled;

    Mishaps(Notices notices) {
        this.notices = notices;
    }

    /** Notes a failure, and says whether a full heap explains it. Any other is reported. */
    boolean blameOnFullHeap(Throwable failure) {
        if (FullHeap.caused(failure)) {
            starved = true;
            return true;
        }
        if (starved && failure instanceof LinkageError) {
            spoiled = true;
            return true;
        }
        notices.warn("a request failed: " + failure);
        return false;
    }

    boolean haveSpoiledAClass() {
        return spoiled;
    }
}
