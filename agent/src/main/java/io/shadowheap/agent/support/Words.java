package io.shadowheap.agent.support;

import java.util.Locale;

/** How an enum constant is spelled in labels and JSON. */
public final class Words {
    private Words() {}

    /** {@code DYNAMIC_AGE} is {@code dynamic_age}, in any locale. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
