package io.shadowheap.agent.report;

import static io.shadowheap.agent.report.Figures.size;

import io.shadowheap.simulator.snapshot.ShadowHeap;
import io.shadowheap.simulator.snapshot.Snapshot;
import java.util.Locale;

/** A heap in one line, whose columns line up from one second to the next. */
public final class StatusLine {
    private StatusLine() {}

    public static String of(Snapshot snapshot) {
        long collections = snapshot.real().allCollections();
        String start = String.format(Locale.ROOT, "%4d s %3d GCs", snapshot.elapsedMillis() / 1000, collections);
        ShadowHeap shadow = snapshot.shadow();
        if (shadow == null) {
            return String.format(
                    Locale.ROOT,
                    "%s  heap %8s  allocated %8s",
                    start,
                    size(snapshot.real().heapUsedBytes()),
                    size(snapshot.allocatedBytes()));
        }
        return String.format(
                Locale.ROOT,
                "%s  eden %8s  survivor %8s  old %8s  promoted %8s (real %s%s)",
                start,
                size(shadow.used().eden()),
                size(shadow.used().survivor()),
                size(shadow.used().old()),
                size(shadow.promotedBytes()),
                snapshot.real().understatedCollections() > 0 ? "at least " : "",
                size(snapshot.real().promotedBytes()));
    }
}
