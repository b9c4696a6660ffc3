package io.shadowheap.agent.recording;

import java.nio.ByteBuffer;

/** Whole numbers in as few bytes as they need: zigzag, then seven bits a byte, lowest first. */
final class Varints {
    static final int MAX_BYTES = 10;

    private Varints() {}

    static void put(ByteBuffer out, long value) {
        long rest = (value << 1) ^ (value >> 63);
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            out.put((byte) (rest | 0x80));
        }
        out.put((byte) rest);
    }

    static long get(ByteBuffer in) {
        long bits = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            byte next = in.get();
            bits |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return (bits >>> 1) ^ -(bits & 1);
            }
        }
        throw BadRecordingException.corrupt("a number is too long");
    }
}
