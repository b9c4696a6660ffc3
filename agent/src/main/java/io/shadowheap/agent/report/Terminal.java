package io.shadowheap.agent.report;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Text for a terminal, where a watched program's names must not move the cursor, break a line or reverse it. */
public final class Terminal {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

    private Terminal() {}

    /** Joins those that are not empty, with a blank line between them. */
    public static String sections(Stream<String> sections) {
        return sections.filter(section -> !section.isEmpty()).collect(Collectors.joining("\n"));
    }

    /** Writes control characters as Java escapes. */
    public static String harmless(String text) {
        return CONTROL.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        String.format(Locale.ROOT, "\\u%04x", found.group().codePointAt(0))));
    }
}
