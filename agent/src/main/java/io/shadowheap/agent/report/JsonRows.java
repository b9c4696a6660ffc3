package io.shadowheap.agent.report;

import com.google.gson.annotations.SerializedName;
import io.shadowheap.simulator.profile.AgeStep;
import io.shadowheap.simulator.profile.Amounts;
import io.shadowheap.simulator.profile.ClassProfile;
import io.shadowheap.simulator.profile.Nepotism;
import io.shadowheap.simulator.profile.SiteProfile;
import io.shadowheap.simulator.profile.StackProfile;
import io.shadowheap.simulator.rules.TenureReason;
import java.util.List;
import java.util.Map;

/** A profile's rows as scripts read them: flat, and with {@code class} for a name. */
public final class JsonRows {
    private JsonRows() {}

    /** See {@link SiteProfile}. */
    public record Site(
            String site,
            @SerializedName("class") String className,
            long allocatedBytes,
            long survivedBytes,
            long promotedBytes,
            long liveBytes,
            Amounts standardError,
            Map<TenureReason, Long> tenuredBytes,
            List<AgeStep> survival) {
        static Site of(SiteProfile row) {
            Amounts bytes = row.figures().bytes();
            return new Site(
                    row.site(),
                    row.className(),
                    bytes.allocatedBytes(),
                    bytes.survivedBytes(),
                    bytes.promotedBytes(),
                    bytes.liveBytes(),
                    row.figures().standardError(),
                    row.tenuredBytes(),
                    row.survival());
        }
    }

    /** See {@link Nepotism.Share}. */
    public record Held(
            String site, @SerializedName("class") String className, long keptBytes, long bytes, long standardError) {
        static Held of(Nepotism.Share row) {
            return new Held(row.site(), row.className(), row.keptBytes(), row.bytes(), row.errorBytes());
        }
    }

    /** See {@link ClassProfile}. */
    public record Type(
            @SerializedName("class") String className,
            long allocatedBytes,
            long survivedBytes,
            long promotedBytes,
            long liveBytes,
            Amounts standardError) {
        static Type of(ClassProfile row) {
            Amounts bytes = row.figures().bytes();
            return new Type(
                    row.className(),
                    bytes.allocatedBytes(),
                    bytes.survivedBytes(),
                    bytes.promotedBytes(),
                    bytes.liveBytes(),
                    row.figures().standardError());
        }
    }

    /** See {@link StackProfile}. */
    public record Stack(
            String site,
            @SerializedName("class") String className,
            int stack,
            long allocatedBytes,
            long survivedBytes,
            long promotedBytes,
            long liveBytes,
            Amounts standardError) {
        static Stack of(StackProfile row) {
            Amounts bytes = row.figures().bytes();
            return new Stack(
                    row.site(),
                    row.className(),
                    row.stack(),
                    bytes.allocatedBytes(),
                    bytes.survivedBytes(),
                    bytes.promotedBytes(),
                    bytes.liveBytes(),
                    row.figures().standardError());
        }
    }
}
