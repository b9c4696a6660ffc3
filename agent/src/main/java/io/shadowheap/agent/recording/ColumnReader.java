package io.shadowheap.agent.recording;

import java.nio.ByteBuffer;

/** Hands out the values of one field of one block. */
final class ColumnReader {
    static final byte PLAIN = 0;
    static final byte DELTAS = 1;

    private final ByteBuffer in;
    private final byte coding;
    private long last;

    ColumnReader(ByteBuffer in) {
        this.in = in;
        this.coding = in.get();
        if (coding != PLAIN && coding != DELTAS) {
            throw BadRecordingException.corrupt("a column has the unknown coding " + coding);
        }
    }

    boolean hasNext() {
        return in.hasRemaining();
    }

    long next() {
        last = Varints.get(in) + (coding == DELTAS ? last : 0);
        return last;
    }
}
