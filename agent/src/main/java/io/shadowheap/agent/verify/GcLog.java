package io.shadowheap.agent.verify;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.rules.Spaces;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the collections out of a GC log of JDK 11 or later. Unlike JMX, the log allocates nothing in the heap. */
final class GcLog {
    static final String FLAG = "-Xlog:gc=trace,gc+heap=trace:stdout:uptime";

    private static final Pattern LINE = Pattern.compile("\\[[\\d.,]+s *] (?:GC\\((\\d+)\\) )?(.*)");
    private static final Pattern PAUSE = Pattern.compile("Pause (Full|Young \\(Mixed\\)|Young).*ms");
    private static final Pattern AFTER = Pattern.compile("Heap [Aa]fter GC");
    private static final Pattern SPACE =
            Pattern.compile(" *(eden|from|the|object) +space .*?\\[0x(\\p{XDigit}+), ?0x(\\p{XDigit}+).*");
    private static final Pattern CMS_OLD = Pattern.compile(" *concurrent mark-sweep generation .* used (\\d+)K.*");
    private static final Pattern REGIONS = Pattern.compile("(\\w+) regions: \\d+->(\\d+).*");
    private static final Pattern REGIONS_USED = Pattern.compile(" *Used: (\\d+)K.*");
    private static final Pattern GUARANTEE = Pattern.compile(".*promo attempt is( not)? safe.*");

    private final long regionBytes;
    private final Map<String, Long> usedBytes = new HashMap<>();
    private @Nullable CollectionKind kind;
    private @Nullable Boolean refused;
    private String regionRole = "";
    private long oldBeforeBytes;

    /** One instance gathers the lines of one collection. */
    private GcLog(long regionBytes) {
        this.regionBytes = regionBytes;
    }

    static boolean isLogLine(String line) {
        return LINE.matcher(line).matches();
    }

    /** Leaves out concurrent work, and young collections that the promotion guarantee refused. */
    static List<Pause> read(List<String> lines, long regionBytes) {
        Map<Integer, GcLog> byId = new TreeMap<>();
        for (String line : lines) {
            Matcher parts = LINE.matcher(line);
            if (parts.matches() && parts.group(1) != null) {
                byId.computeIfAbsent(Integer.valueOf(parts.group(1)), id -> new GcLog(regionBytes))
                        .take(parts.group(2));
            }
        }
        List<GcLog> entries = new ArrayList<>(byId.values());
        for (int index = 1; index < entries.size(); index++) {
            entries.get(index).takeFiguresIfNestedIn(entries.get(index - 1));
        }
        return entries.stream().flatMap(entry -> entry.pause().stream()).toList();
    }

    private void take(String text) {
        Matcher found = PAUSE.matcher(text);
        if (found.matches()) {
            kind = switch (found.group(1)) {
                case "Full" -> CollectionKind.FULL;
                case "Young" -> CollectionKind.YOUNG;
                default -> CollectionKind.MIXED;
            };
        } else if (found.usePattern(SPACE).matches()) {
            long bytes = Long.parseLong(found.group(3), 16) - Long.parseLong(found.group(2), 16);
            usedBytes.put(
                    switch (found.group(1)) {
                        case "eden" -> "Eden";
                        case "from" -> "Survivor";
                        default -> "Old";
                    },
                    bytes);
        } else if (found.usePattern(CMS_OLD).matches()) {
            usedBytes.put("Old", Long.parseLong(found.group(1)) * Sizes.KIB);
        } else if (found.usePattern(REGIONS).matches()) {
            regionRole = found.group(1);
            usedBytes.put(regionRole, Long.parseLong(found.group(2)) * regionBytes);
        } else if (found.usePattern(REGIONS_USED).matches() && !regionRole.equals("Humongous")) {
            usedBytes.put(regionRole, Long.parseLong(found.group(1)) * Sizes.KIB);
        } else if (found.usePattern(GUARANTEE).matches() && refused == null) {
            refused = found.group(1) != null;
        } else if (AFTER.matcher(text).lookingAt()) {
            oldBeforeBytes = used("Old");
        }
    }

    /** JDK 11 logs a full collection inside the young one that led to it, with one set of figures for both. */
    private void takeFiguresIfNestedIn(GcLog outer) {
        if (kind == CollectionKind.FULL && usedBytes.isEmpty()) {
            usedBytes.putAll(outer.usedBytes);
            outer.usedBytes.clear();
        }
    }

    private Optional<Pause> pause() {
        if (kind == null || (kind == CollectionKind.YOUNG && Boolean.TRUE.equals(refused))) {
            return Optional.empty();
        }
        Spaces after = new Spaces(used("Eden"), used("Survivor"), used("Old") + used("Humongous"));
        return Optional.of(new Pause(kind, oldBeforeBytes, usedBytes.isEmpty() ? null : after));
    }

    private long used(String space) {
        return usedBytes.getOrDefault(space, 0L);
    }
}
