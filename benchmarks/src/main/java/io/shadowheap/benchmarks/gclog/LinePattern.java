package io.shadowheap.benchmarks.gclog;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A kind of log line whose groups are numbers. */
final class LinePattern {
    private final Pattern pattern;

    LinePattern(String regex) {
        pattern = Pattern.compile(regex);
    }

    /** Passes on the groups that matched, decimal or {@code 0x} hexadecimal, if the line is of this kind. */
    void ifFound(String line, Consumer<long[]> action) {
        Matcher matcher = pattern.matcher(line);
        if (matcher.find()) {
            action.accept(IntStream.rangeClosed(1, matcher.groupCount())
                    .mapToObj(matcher::group)
                    .filter(Objects::nonNull)
                    .mapToLong(Long::decode)
                    .toArray());
        }
    }
}
