package io.shadowheap.simulator.rules;

import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sizes as the JVM's flags write them, and as people read them. */
public final class Sizes {
    public static final long KIB = 1024;
    public static final long MIB = KIB * KIB;
    public static final long GIB = KIB * MIB;

    private static final Pattern SIZE = Pattern.compile("(\\d{1,18})([kmgt]?)", Pattern.CASE_INSENSITIVE);
    private static final List<String> UNITS = List.of("B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB");

    private Sizes() {}

    /** Reads {@code 4096}, {@code 64k} or {@code 2G}; empty if the text is no size. */
    public static OptionalLong parse(String text) {
        Matcher size = SIZE.matcher(text);
        if (!size.matches()) {
            return OptionalLong.empty();
        }
        String unit = size.group(2).toLowerCase(Locale.ROOT);
        int shift = unit.isEmpty() ? 0 : 10 * ("kmgt".indexOf(unit) + 1);
        long count = Long.parseLong(size.group(1));
        return count > Long.MAX_VALUE >> shift ? OptionalLong.empty() : OptionalLong.of(count << shift);
    }

    /** Writes a size exactly, for a flag: {@code 64k}. */
    public static String flag(long bytes) {
        int unit = bytes == 0 ? 0 : Math.min(3, Long.numberOfTrailingZeros(bytes) / 10);
        return (bytes >> (10 * unit)) + List.of("", "k", "m", "g").get(unit);
    }

    public static String readable(long bytes) {
        return readable((double) bytes);
    }

    /** Writes a size to about three digits: {@code 1.50 MiB}. */
    public static String readable(double bytes) {
        double value = bytes;
        int unit = 0;
        while (Math.abs(value) >= KIB && unit < UNITS.size() - 1) {
            value /= KIB;
            unit++;
        }
        int decimals = unit == 0 || Math.abs(value) >= 100 ? 0 : Math.abs(value) >= 10 ? 1 : 2;
        return String.format(Locale.ROOT, "%." + decimals + "f %s", value, UNITS.get(unit));
    }

    public static long alignUp(long bytes, long unitBytes) {
        return alignDown(bytes + unitBytes - 1, unitBytes);
    }

    public static long alignDown(long bytes, long unitBytes) {
        return bytes / unitBytes * unitBytes;
    }
}
