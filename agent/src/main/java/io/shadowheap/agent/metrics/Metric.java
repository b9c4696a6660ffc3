package io.shadowheap.agent.metrics;

import io.shadowheap.agent.support.Words;

/** Every series that shadowheap exports: {@code SPACE_USED_BYTES} is {@code shadowheap_space_used_bytes}. */
enum Metric {
    INFO("The watched JVM and how it is watched; always 1."),
    WATCHED_SECONDS("Time from the agent's start to the snapshot that this scrape shows."),

    SPACE_USED_BYTES("Occupancy of a space. Survivor is the one in use."),
    SPACE_CAPACITY_BYTES("Capacity of a space. Survivor is one of the two."),
    HEAP_USED_BYTES("Occupancy of the whole heap."),
    AGE_BYTES("Survivor bytes by the number of young collections they have survived."),
    TENURING_THRESHOLD("The age at which the next young collection promotes; under G1, at which the last one did."),
    SURVIVOR_TARGET_BYTES("Survivor occupancy above which the tenuring threshold is lowered."),
    ALLOCATED_BYTES_TOTAL("Bytes allocated."),
    SURVIVED_BYTES_TOTAL("Survivor occupancy after each young collection, summed."),
    PROMOTED_BYTES_TOTAL("Bytes moved to the old generation by young collections."),
    TENURED_BYTES_TOTAL("Bytes that entered the old generation, by reason."),
    COLLECTIONS_TOTAL("Garbage collections."),
    PAUSE_SECONDS_TOTAL("Time the application was paused for garbage collection."),
    TLAB_WASTE_BYTES_TOTAL("Eden lost to the unused ends of TLABs, on top of the bytes allocated."),
    INHERITED_BYTES("The part of a shadow space that was there before the agent: measured, not modelled."),
    HUMONGOUS_BYTES("The part of the old generation held by objects that were born there."),
    UNFOLLOWED_BYTES_TOTAL("Humongous arrays that were counted but not followed; their liveness is estimated."),
    UNDERSTATED_COLLECTIONS_TOTAL(
            "G1 collections that also freed old regions, which hides part of the real promotion."),

    DRIFT_RATIO("(shadow - real) / real over the recent collections."),
    DRIFT_WINDOW_BYTES("The two figures that the drift compares."),
    DRIFT_WITHIN_TOLERANCE("1 while shadow and real agree as closely as the accuracy table promises, else 0."),

    SITE_ALLOCATED_BYTES_TOTAL("Bytes allocated, by site and class; sampled."),
    SITE_PROMOTED_BYTES_TOTAL("Bytes promoted, by allocation site and class; modelled from samples."),
    SITE_LIVE_BYTES("Bytes not yet found dead, by allocation site and class; sampled."),

    LEAK_SUSPECTS("Sites whose live bytes keep growing; absent until there have been enough old collections to tell."),
    LEAK_GROWTH_BYTES_PER_SECOND("How fast a suspect's live bytes grow, by allocation site and class; sampled."),
    LEAK_TIME_UNTIL_FULL_SECONDS("Time from the last old collection until the suspects fill the heap, at their rate."),
    LEAK_EVIDENCE_COLLECTIONS_TOTAL("Old collections that count as evidence on leaks."),

    AGENT_CLASSES_REWRITTEN_TOTAL("Classes that were given allocation hooks."),
    AGENT_SKIPPED_TOTAL("Classes, methods or sites left without hooks, by reason."),
    AGENT_SAMPLES_FOLLOWED_TOTAL("Objects whose lifetime has been followed."),
    AGENT_SAMPLES_DROPPED_TOTAL("Samples lost because the agent could not keep up."),
    AGENT_SAMPLES_MERGED_TOTAL("Samples folded into another to stay under the cap on weak references."),
    AGENT_SAMPLES_HELD("Weak references held now."),
    AGENT_SAMPLE_INTERVAL_BYTES("Mean bytes between followed objects of late."),
    AGENT_SWEEPS_TOTAL("Searches for dead samples."),
    AGENT_LATE_SWEEPS_TOTAL("Sweeps that spanned more than one collection."),
    AGENT_CPU_SECONDS_TOTAL("CPU time of the agent's threads."),
    AGENT_ALLOCATED_BYTES_TOTAL("Bytes that the agent allocated on the application's heap; sampled."),
    AGENT_LIVE_BYTES("Bytes that the agent keeps on the application's heap; sampled."),
    AGENT_NOTICES("Lines that the agent has printed about something it gave up.");

    private final String help;

    Metric(String help) {
        this.help = help;
    }

    String help() {
        return help;
    }

    boolean isCounter() {
        return name().endsWith("_TOTAL");
    }

    /** Without {@code _total} or {@code _info}, which the Prometheus client appends. */
    String family() {
        return this == INFO ? "shadowheap" : "shadowheap_" + Words.of(this).replace("_total", "");
    }
}
