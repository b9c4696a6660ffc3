package io.shadowheap.agent.attach;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads the strings among the counters that HotSpot shares in hsperfdata, laid out as in its perfMemory.hpp. */
final class PerfData {
    private static final Pattern MAPPED = Pattern.compile("(?m)/tmp/hsperfdata_[\\w.@$-]+/[0-9]+$");
    private static final int MAGIC = 0xCAFEC0C0;

    private static final int BYTE_ORDER = 4;
    private static final int FIRST_ENTRY = 24;
    private static final int ENTRY_COUNT = 28;

    private static final int NAME_OFFSET = 4;
    private static final int VECTOR_LENGTH = 8;
    private static final int DATA_OFFSET = 16;

    private PerfData() {}

    /** Empty if the JVM shares none, or not with us. */
    static Map<String, String> stringsOf(LinuxProcess jvm) {
        // A JVM maps its own file, and those of the JVMs that it monitors.
        String own = "/" + jvm.innerPid();
        return MAPPED.matcher(LinuxProcess.text(jvm.entry("maps")))
                .results()
                .map(found -> found.group())
                .filter(path -> path.endsWith(own))
                .findFirst()
                .map(path -> parse(ByteBuffer.wrap(LinuxProcess.bytes(jvm.file(path)))))
                .orElse(Map.of());
    }

    private static Map<String, String> parse(ByteBuffer data) {
        try {
            if (data.getInt(0) != MAGIC) {
                return Map.of();
            }
            data.order(data.get(BYTE_ORDER) == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
            Map<String, String> strings = new HashMap<>();
            int entry = data.getInt(FIRST_ENTRY);
            for (int left = data.getInt(ENTRY_COUNT); left > 0 && data.getInt(entry) > 0; left--) {
                if (data.getInt(entry + VECTOR_LENGTH) > 0) {
                    strings.put(
                            string(data, entry + data.getInt(entry + NAME_OFFSET)),
                            string(data, entry + data.getInt(entry + DATA_OFFSET)));
                }
                entry += data.getInt(entry);
            }
            return Map.copyOf(strings);
        } catch (IndexOutOfBoundsException halfWritten) {
            return Map.of();
        }
    }

    private static String string(ByteBuffer data, int start) {
        int end = start;
        while (data.get(end) != 0) {
            end++;
        }
        return StandardCharsets.UTF_8.decode(data.slice(start, end - start)).toString();
    }
}
