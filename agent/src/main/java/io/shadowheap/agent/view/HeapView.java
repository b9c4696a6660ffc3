package io.shadowheap.agent.view;

import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.profile.Leaks;
import io.shadowheap.simulator.profile.Profile;
import io.shadowheap.simulator.snapshot.HistoryPoint;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import io.shadowheap.simulator.snapshot.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A watched heap as metrics and the page see it. Safe to call from any thread. */
public interface HeapView {
    /** The figures of now: at most a second old. */
    Snapshot snapshot();

    /** The same for a reader that needs no sites, and so far cheaper. */
    Snapshot outline();

    /** The whole run, oldest first; the older points thin out so that their number stays bounded. */
    List<HistoryPoint> history();

    /** Every site, class and stack. It costs far more than a snapshot. */
    Profile profile();

    Leaks leaks();

    /** What predictions need; empty where there is no mirror. */
    Optional<Demography> demography();

    /** The heaps of {@code whatif=}, by their flags as given; none until there have been a few collections. */
    Map<String, ShadowHeap> whatIfHeaps();

    Health health();
}
