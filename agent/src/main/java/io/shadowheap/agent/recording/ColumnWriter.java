package io.shadowheap.agent.recording;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Gathers the values of one field for one block. */
final class ColumnWriter {
    private long[] values = new long[16];
    private int size;

    void add(long value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** The coding, then the values; as {@link ColumnReader} takes them. */
    ByteBuffer encode() {
        int rises = 0;
        for (int i = 1; i < size; i++) {
            rises += values[i] > values[i - 1] ? 1 : 0;
        }
        // Ids and counts of bytes rise. Other values recur, which differences would hide from the compressor.
        boolean deltas = rises > 0.7 * size;
        ByteBuffer out = ByteBuffer.allocate(1 + Varints.MAX_BYTES * size);
        out.put(deltas ? ColumnReader.DELTAS : ColumnReader.PLAIN);
        for (int i = 0; i < size; i++) {
            Varints.put(out, deltas && i > 0 ? values[i] - values[i - 1] : values[i]);
        }
        return out.flip();
    }
}
