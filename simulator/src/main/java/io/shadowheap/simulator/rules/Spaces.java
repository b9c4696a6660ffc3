package io.shadowheap.simulator.rules;

/**
 * Bytes in each space, used or available.
 *
 * @param survivor one survivor space, not both
 */
public record Spaces(long eden, long survivor, long old) {
    public static final Spaces EMPTY = new Spaces(0, 0, 0);

    public long young() {
        return eden + survivor;
    }

    public long total() {
        return young() + old;
    }
}
