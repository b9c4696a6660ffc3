package io.shadowheap.benchmarks.overhead;

import io.shadowheap.benchmarks.fork.Agent;
import java.util.List;
import java.util.Locale;

/** What is loaded into the measured JVM. Another tool is another constant, with its flags. */
enum Variant {
    NONE(false),
    SITES(true),
    JVM(true);

    private final boolean scraped;

    Variant(boolean scraped) {
        this.scraped = scraped;
    }

    boolean isScraped() {
        return scraped;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    List<String> flags(Agent agent) {
        return switch (this) {
            case NONE -> List.of();
            case SITES -> List.of(agent.flag(Agent.Capture.SITES));
            case JVM -> List.of(agent.flag(Agent.Capture.JVM));
        };
    }
}
