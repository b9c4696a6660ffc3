package io.shadowheap.agent.report;

import io.shadowheap.agent.support.Words;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.rules.TenureReason;
import java.util.List;
import java.util.Locale;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Figures and terms as reports write them. */
public final class Figures {
    static final String ABSENT = "-";

    private Figures() {}

    public static String size(@Nullable Long bytes) {
        return bytes == null ? ABSENT : Sizes.readable(bytes.doubleValue());
    }

    public static String share(long part, long whole) {
        return whole == 0 ? ABSENT : percent((double) part / whole);
    }

    /** Never rounds a part to all or to nothing. */
    public static String percent(double ratio) {
        double rest = Math.min(ratio, 1 - ratio);
        if (rest > 0 && rest < 0.001) {
            return ratio < 0.5 ? "<0.1%" : ">99.9%";
        }
        return String.format(Locale.ROOT, rest > 0 && rest < 0.0995 ? "%.1f%%" : "%.0f%%", 100 * ratio);
    }

    /** Two standard errors, as a share of the figure; empty where it is exact. */
    static String margin(double figure, double standardError) {
        if (figure <= 0 || standardError <= 0) {
            return "";
        }
        long percent = Math.max(1, Math.round(200 * standardError / figure));
        return percent < 100 ? "+-" + percent + "%" : "rough";
    }

    /** A forecast, which deserves no more than two digits. */
    static String roughly(long seconds) {
        if (seconds < 120) {
            return seconds + " s";
        }
        if (seconds < 2 * 3600) {
            return Math.round(seconds / 60.0) + " min";
        }
        return seconds < 2 * 86_400 ? Math.round(seconds / 3600.0) + " h" : Math.round(seconds / 86_400.0) + " days";
    }

    /** Without packages: {@code Cart.add:42 (Item)}. */
    static String name(String site, String className) {
        int method = site.lastIndexOf('.');
        return site.substring(site.lastIndexOf('.', method - 1) + 1) + " ("
                + className.substring(className.lastIndexOf('.') + 1) + ")";
    }

    /** A line for each frame, from the innermost to some way past the site. */
    static String stack(List<String> frames, String site, int callers) {
        int shown = frames.indexOf(site) + 1 + callers;
        int hidden = frames.size() - shown;
        return frames.stream()
                        .limit(shown)
                        .map(frame -> "      at " + Terminal.harmless(frame) + "\n")
                        .collect(Collectors.joining())
                + (hidden > 0 ? "      ... " + hidden + " more\n" : "");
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

    /** As in {@code 12 young, 1 full}; empty with none. */
    public static String collections(ToLongFunction<CollectionKind> count) {
        return Stream.of(CollectionKind.values())
                .filter(kind -> count.applyAsLong(kind) > 0)
                .map(kind -> count.applyAsLong(kind) + " " + Words.of(kind))
                .collect(Collectors.joining(", "));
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
