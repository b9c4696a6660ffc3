package io.shadowheap.agent.options;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** One {@code key=value}, with the ways to read its value. */
record Option(String key, String value) {
    /**
     * Splits at commas. A value that holds one goes in double quotes, inside which a quote is doubled.
     * A backslash means nothing special, so Windows paths need no care.
     */
    static List<Option> split(String text) {
        List<Option> options = new ArrayList<>();
        for (int start = 0; start < text.length(); ) {
            int comma = endOfItem(text, start);
            int equals = text.indexOf('=', start);
            if (equals < 0 || equals > comma) {
                throw new BadOptionException("'" + text.substring(start, comma)
                        + "' is not key=value; put a value that holds a comma in double quotes");
            }
            String key = text.substring(start, equals).strip().toLowerCase(Locale.ROOT);
            boolean quoted = text.startsWith("\"", equals + 1);
            int end = quoted ? endOfQuoted(text, equals + 1, key) : comma;
            String value = quoted
                    ? text.substring(equals + 2, end - 1).replace("\"\"", "\"")
                    : text.substring(equals + 1, end);
            options.add(new Option(key, value));
            start = end + 1;
        }
        return options;
    }

    private static int endOfItem(String text, int start) {
        int comma = text.indexOf(',', start);
        return comma < 0 ? text.length() : comma;
    }

    private static int endOfQuoted(String text, int opening, String key) {
        int quote = text.indexOf('"', opening + 1);
        while (quote >= 0 && text.startsWith("\"\"", quote)) {
            quote = text.indexOf('"', quote + 2);
        }
        if (quote < 0 || endOfItem(text, quote) != quote + 1) {
            throw new BadOptionException("the quotes of " + key + " do not close at its end; write " + key
                    + "=\"a,b\", and \"\" for a quote");
        }
        return quote + 1;
    }

    boolean is(String word) {
        return value.toLowerCase(Locale.ROOT).equals(word);
    }

    /** True for the first word, false for the second. */
    boolean either(String first, String second) {
        if (!is(first) && !is(second)) {
            throw isNot("a choice", "use " + key + "=" + first + " or " + key + "=" + second);
        }
        return is(first);
    }

    Path path() {
        try {
            return Path.of(value);
        } catch (InvalidPathException e) {
            throw isNot("a path", e.getReason());
        }
    }

    BadOptionException isNot(String what, String remedy) {
        return new BadOptionException(key + "=" + value + " is not " + what + "; " + remedy);
    }
}
