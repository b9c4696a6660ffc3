package io.shadowheap.simulator.story;

import java.util.Locale;

/** A count with its noun. */
public final class Plural {
    private Plural() {}

    public static String of(long count, String noun) {
        return count == 1 ? "1 " + noun : String.format(Locale.ROOT, "%,d %ss", count, noun);
    }
}
