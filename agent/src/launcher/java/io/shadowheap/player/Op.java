package io.shadowheap.player;

/** What a record on the tape asks for. A record is four ints: one of these, and its arguments. */
public final class Op {
    public static final int RECORD_BYTES = 4 * Integer.BYTES;

    /** Length, count. */
    public static final int GARBAGE = 0;

    /** Length, count. */
    public static final int LOCAL = 1;

    /** Length, slot. */
    public static final int BYTES = 2;

    /** Length, slot. */
    public static final int REFERENCES = 3;

    /** Slot. */
    public static final int RELEASE = 4;

    /** Slot, field, the target's slot. */
    public static final int LINK = 5;

    /** Slot. */
    public static final int UNLINK = 6;

    /** The thread's number. */
    public static final int THREAD = 7;

    public static final int YOUNG = 8;
    public static final int FULL = 9;
    public static final int END = 10;

    private Op() {}
}
