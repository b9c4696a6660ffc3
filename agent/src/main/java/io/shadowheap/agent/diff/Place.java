package io.shadowheap.agent.diff;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A site without what an edit elsewhere, or another run, would change.
 *
 * @param method with its class, and without the numbers that compilers and runtimes hand out
 */
record Place(String method, String className) {
    private static final Pattern LINE = Pattern.compile(":(\\d{1,9})$");
    /** As in lambda$add$3, Cart$1, add$lambda-3, jdk.proxy2.$Proxy14, GeneratedMethodAccessor7, Cart$$5fe2a1b9. */
    private static final Pattern SERIAL = Pattern.compile("(?<=\\$\\$)\\p{XDigit}{6,}\\b"
            + "|(?<=\\$(?:ByteBuddy|HibernateProxy|MockitoMock)\\$)\\w+"
            + "|(?<=[$-]|\\$Proxy|jdk\\.proxy|Generated(?:Method|Constructor|SerializationConstructor)Accessor)\\d+");

    static Place of(Lines site) {
        return new Place(
                SERIAL.matcher(LINE.matcher(site.site()).replaceFirst("")).replaceAll(""),
                SERIAL.matcher(site.className()).replaceAll(""));
    }

    /** 0 where there is none. */
    static int line(Lines site) {
        Matcher line = LINE.matcher(site.site());
        return line.find() ? Integer.parseInt(line.group(1)) : 0;
    }
}
