package io.shadowheap.agent.options;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Durations as users type them. */
public final class Durations {
    public static final String ADVICE = "use a number with ms, s, m or h, such as 30s";

    private static final Pattern DURATION = Pattern.compile("(\\d{1,6}(?:\\.\\d{1,3})?)(ms|s|m|h)");
    private static final Map<String, Integer> UNIT_MILLIS = Map.of("ms", 1, "s", 1000, "m", 60_000, "h", 3_600_000);

    private Durations() {}

    /** Reads {@code 500ms} or {@code 1.5s}; empty for anything else, and for less than a millisecond. */
    public static Optional<Duration> parse(String text) {
        Matcher found = DURATION.matcher(text.toLowerCase(Locale.ROOT));
        long millis = found.matches()
                ? Math.round(Double.parseDouble(found.group(1)) * UNIT_MILLIS.getOrDefault(found.group(2), 0))
                : 0;
        return millis > 0 ? Optional.of(Duration.ofMillis(millis)) : Optional.empty();
    }
}
