package io.shadowheap.agent.recording;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The first bytes of a recording, which say what it is and in which version of the format. */
final class Signature {
    static final int VERSION = 1;
    /** As in PNG, the ends show a transfer that treated the file as text. */
    private static final byte[] MAGIC = "\u0089shadowheap\r\n\032\n".getBytes(StandardCharsets.ISO_8859_1);

    static final int BYTES = MAGIC.length + 1;

    private Signature() {}

    static byte[] bytes() {
        byte[] bytes = Arrays.copyOf(MAGIC, BYTES);
        bytes[MAGIC.length] = VERSION;
        return bytes;
    }

    static void check(InputStream in) throws IOException {
        byte[] found = in.readNBytes(BYTES);
        if (found.length == 0) {
            throw new BadRecordingException("is empty");
        } else if (found.length < BYTES || !Arrays.equals(found, 0, MAGIC.length, MAGIC, 0, MAGIC.length)) {
            throw new BadRecordingException("is not a shadowheap recording; make one with the agent's record=FILE");
        }
        int version = Byte.toUnsignedInt(found[MAGIC.length]);
        if (version != VERSION) {
            throw new BadRecordingException("is in version " + version + " of the format, and this shadowheap reads"
                    + " version " + VERSION + "; use the release that recorded it, or a later one");
        }
    }
}
