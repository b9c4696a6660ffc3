package io.shadowheap.agent.report;

import io.shadowheap.simulator.snapshot.ShadowHeap;
import io.shadowheap.simulator.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.List;

/** What a reader must know before trusting a snapshot's figures, a sentence each. */
public final class Caveats {
    private Caveats() {}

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
        long understated = snapshot.real().understatedCollections();
        if (understated > 0) {
            caveats.add("The real promoted bytes are understated: in " + understated
                    + " of its collections G1 also freed old regions, which hides promotion from JMX."
                    + " Drift leaves those out.");
        }
        if (shadow != null && shadow.unfollowedBytes() > 0) {
            caveats.add("Live bytes leave out " + Figures.size(shadow.unfollowedBytes())
                    + " of humongous arrays, since following them would delay their collection.");
        }
        return caveats;
    }
}
