package io.shadowheap.agent.report;

import io.shadowheap.simulator.snapshot.ShadowHeap;
import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.List;

/** What a reader must know before trusting a snapshot's figures, a sentence each. */
public final class SnapshotCaveats {
    private SnapshotCaveats() {}

    public static List<String> of(Snapshot snapshot) {
        List<String> caveats = new ArrayList<>();
        ShadowHeap shadow = snapshot.shadow();
        if (!snapshot.subject().followsLifetimes()) {
            caveats.add("Deaths cannot be seen in this JVM, so only allocation is shown.");
        } else if (shadow == null) {
            caveats.add("There is no mirror under "
                    + snapshot.subject().flags().collector().title() + ": only allocation and live bytes are shown.");
        } else if (shadow.collections().values().stream().allMatch(count -> count == 0)) {
            caveats.add("There has been no collection yet, so nothing has survived or been promoted.");
        }
        Long realBytes = snapshot.real().allocatedBytes();
        if (snapshot.subject().missesRunningMethods()) {
            caveats.add("Methods that were already running at the attach are not seen by capture=sites"
                    + (realBytes == null
                            ? ""
                            : ", which counted " + Figures.size(snapshot.allocatedBytes()) + " of the "
                                    + Figures.size(realBytes) + " allocated")
                    + ". Figures may be too low, and no drift is reported; capture=jvm sees those methods.");
        }
        if (shadow != null && snapshot.subject().attached()) {
            caveats.add("What was on the heap at the attach is the site '" + SiteFigures.INHERITED + "', and holds "
                    + Figures.size(shadow.inherited().total()) + " now. Its part in the shadow's figures is measured,"
                    + " not modelled, and drift leaves out the collections that moved it.");
        }
        long understated = snapshot.real().understatedCollections();
        if (understated > 0) {
            caveats.add("The real promoted bytes are understated: in " + understated
                    + " of its collections G1 also freed old regions, which hides promotion from JMX."
                    + " Drift leaves those out.");
        }
        if (shadow != null && shadow.unfollowedBytes() > 0) {
            caveats.add(Figures.size(shadow.unfollowedBytes())
                    + " of humongous arrays were not followed, since that would delay their collection."
                    + " Their live bytes are estimated from those that were.");
        }
        return caveats;
    }
}
