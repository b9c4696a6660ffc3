package io.shadowheap.simulator.textbook;

/** Where HotSpot's releases differ. Each difference was seen between two of JDK 11, 17, 21 and 25. */
record Release(int jdk) {
    /** Serial and Parallel got a simpler order of collections, and Serial new samples for its promotion guarantee. */
    boolean isReworked() {
        return jdk >= 23;
    }

    /** Earlier, a young collection went through old's dirty cards from the top down. */
    boolean scansCardsUpwards() {
        return jdk >= 21;
    }

    /** Earlier, what a thread had put in its last TLAB counted towards its share only at the next collection. */
    boolean countsOpenTlab() {
        return jdk >= 23;
    }
}
