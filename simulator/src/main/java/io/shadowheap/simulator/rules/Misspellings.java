package io.shadowheap.simulator.rules;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a slip of the finger from a word that means something else. */
public final class Misspellings {
    private static final int MOST_EDITS = 2;
    private static final Pattern NEARLY_X =
            Pattern.compile("\\p{Pd}*(?:XX:)?X(?:m[xsn]|m|[a-z]m|mm[xsn])[=:]?\\d+[kmgt]?b?", Pattern.CASE_INSENSITIVE);
    private static final Pattern NEARLY_XX =
            Pattern.compile("(\\p{Pd}*X{1,3}:?|-?)[+\\p{Pd}]?(\\w+)(?:[=:].*)?", Pattern.CASE_INSENSITIVE);

    /** The real flags, in JDK 8 to 25, that are spelt almost like one that is read. */
    private static final Set<String> LOOKALIKES = Set.of("MinHeapSize", "ResizePLAB");

    private Misspellings() {}

    /** The known name that this one was most likely meant to be. */
    public static Optional<String> nearest(String name, Collection<String> known) {
        return known.stream()
                .filter(candidate -> Math.abs(candidate.length() - name.length()) <= MOST_EDITS)
                .filter(candidate -> edits(name, candidate) <= MOST_EDITS)
                .min(Comparator.<String>comparingInt(candidate -> edits(name, candidate))
                        .thenComparing(Comparator.naturalOrder()));
    }

    /** Ignoring a mistyped heap flag would give an answer for another heap than the one meant. */
    static void refuse(String word, Collection<String> knownFlags) {
        if (NEARLY_X.matcher(word).matches()) {
            throw new BadFlagException(word + " is not a JVM flag; heap sizes are written -Xmx512m, -Xms512m, -Xmn64m");
        }
        Matcher flag = NEARLY_XX.matcher(word);
        if (!flag.matches() || LOOKALIKES.contains(flag.group(2))) {
            return;
        }
        nearest(flag.group(2), knownFlags).ifPresent(meant -> {
            String sign = meant.matches("(Use|Do|Resize).*") ? "+" : "";
            throw new BadFlagException(word + " is not a JVM flag; did you mean -XX:" + sign + meant + "?");
        });
    }

    /** Levenshtein's distance, blind to case. */
    private static int edits(String first, String second) {
        String from = first.toLowerCase(Locale.ROOT);
        String to = second.toLowerCase(Locale.ROOT);
        int[] row = new int[to.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j;
        }
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j < row.length; j++) {
                int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
