package io.shadowheap.agent.report;

import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.rules.TenureReason;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Figures and terms as reports write them. */
public final class Figures {
    static final String ABSENT = "-";

    private Figures() {}

    public static String size(@Nullable Long bytes) {
        return bytes == null ? ABSENT : Sizes.readable(bytes.doubleValue());
    }

    public static String share(long part, long whole) {
        return whole == 0 ? ABSENT : String.format(Locale.ROOT, "%.0f%%", 100.0 * part / whole);
    }

    public static String change(@Nullable Double ratio) {
        return ratio == null ? ABSENT : String.format(Locale.ROOT, "%+.1f%%", 100 * ratio);
    }

    public static String duration(long millis) {
        long seconds = millis / 1000;
        if (seconds < 1) {
            return millis + " ms";
        }
        if (seconds < 60) {
            return seconds + " s";
        }
        return seconds < 3600
                ? seconds / 60 + " min " + seconds % 60 + " s"
                : seconds / 3600 + " h " + seconds / 60 % 60 + " min";
    }

    public static String reason(TenureReason reason) {
        return switch (reason) {
            case AGE -> "reached the maximum age";
            case DYNAMIC_AGE -> "reached a lowered threshold";
            case OVERFLOW -> "survivor overflow";
            case LARGE -> "born old, being large";
            case FULL_GC -> "moved by a full collection";
        };
    }
}
