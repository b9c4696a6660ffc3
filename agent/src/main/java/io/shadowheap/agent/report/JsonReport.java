package io.shadowheap.agent.report;

import com.google.gson.annotations.SerializedName;
import io.shadowheap.simulator.snapshot.Drift;
import io.shadowheap.simulator.snapshot.RealHeap;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.snapshot.Snapshot;
import io.shadowheap.simulator.trace.Subject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code report --format json} prints. Scripts depend on these names.
 *
 * @param allocatedBytes what the capture counted, also where there is no {@code shadow}
 * @param sites largest promoted bytes first
 */
public record JsonReport(
        Subject subject,
        long elapsedMillis,
        long allocatedBytes,
        @Nullable ShadowHeap shadow,
        RealHeap real,
        List<Drift> drift,
        List<String> caveats,
        List<Site> sites) {

    /** A row of {@link SiteFigures}, under the report's names. */
    public record Site(
            String site,
            @SerializedName("class") String className,
            long allocatedBytes,
            long survivedBytes,
            long promotedBytes,
            long liveBytes) {

        static Site of(SiteFigures row) {
            return new Site(
                    row.site(),
                    row.className(),
                    row.allocatedBytes(),
                    row.survivedBytes(),
                    row.promotedBytes(),
                    row.liveBytes());
        }
    }

    public static JsonReport of(Snapshot snapshot) {
        return new JsonReport(
                snapshot.subject(),
                snapshot.elapsedMillis(),
                snapshot.allocatedBytes(),
                snapshot.shadow(),
                snapshot.real(),
                snapshot.drift(),
                Caveats.of(snapshot),
                snapshot.sites().stream().map(Site::of).toList());
    }
}
