package io.shadowheap.agent.recording;

import io.shadowheap.simulator.rules.Sizes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/** The unit in which a recording is written, checked and dropped. Each can be read without the others. */
final class Block {
    /** The names of the columns. */
    static final byte NAMES = 'N';
    /** Events that later ones depend on, and which therefore stay for good. */
    static final byte DEFINITIONS = 'D';
    /** The other events up to a tick, and that tick. */
    static final byte TICK = 'T';
    /** Says that the oldest ticks were dropped. */
    static final byte GAP = 'G';
    /** Says that the recording was closed. */
    static final byte END = 'E';

    /** The kind, the packed and the unpacked size, and a checksum of those. */
    static final int HEAD_BYTES = 13;

    static final int MAX_BYTES = 32 << 20;
    /** A piece of this size repays a Huffman table of its own. */
    private static final int LONG_PIECE_BYTES = 96;

    private final byte kind;
    private final byte[] packed;
    private final int contentBytes;

    Block(byte kind, byte[] packed, int contentBytes) {
        this.kind = kind;
        this.packed = packed;
        this.contentBytes = contentBytes;
    }

    static Block pack(byte kind, List<ByteBuffer> pieces) throws IOException {
        Deflater deflater = new Deflater();
        try {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            byte[] buffer = new byte[4096];
            for (ByteBuffer piece : pieces) {
                boolean isLong = piece.remaining() >= LONG_PIECE_BYTES;
                deflater.setInput(piece);
                int written;
                do {
                    written = deflater.deflate(
                            buffer, 0, buffer.length, isLong ? Deflater.SYNC_FLUSH : Deflater.NO_FLUSH);
                    out.write(buffer, 0, written);
                } while (written == buffer.length || piece.hasRemaining());
            }
            deflater.finish();
            while (!deflater.finished()) {
                out.write(buffer, 0, deflater.deflate(buffer));
            }
            if (Math.max(out.size(), deflater.getBytesRead()) > MAX_BYTES) {
                throw new IOException("half a second's events are over " + Sizes.readable(MAX_BYTES));
            }
            return new Block(kind, out.toByteArray(), (int) deflater.getBytesRead());
        } finally {
            deflater.end();
        }
    }

    byte kind() {
        return kind;
    }

    ByteBuffer unpack() {
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(packed);
            // One byte to spare, so that the inflater goes on to its checksum.
            byte[] content = new byte[contentBytes + 1];
            if (inflater.inflate(content) != contentBytes || !inflater.finished()) {
                throw new DataFormatException();
            }
            return ByteBuffer.wrap(content, 0, contentBytes);
        } catch (DataFormatException e) {
            throw BadRecordingException.corrupt("a block fails its checksum");
        } finally {
            inflater.end();
        }
    }

    byte[] toBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(HEAD_BYTES + packed.length);
        bytes.put(kind).putInt(packed.length).putInt(contentBytes);
        return bytes.putInt(checksum(bytes.array())).put(packed).array();
    }

    /** The next block, or null if the input ends before that is whole. */
    static @Nullable Block read(InputStream in) throws IOException {
        ByteBuffer head = ByteBuffer.wrap(in.readNBytes(HEAD_BYTES));
        // After a power cut a file can end in zeros.
        if (head.remaining() < HEAD_BYTES || Arrays.equals(head.array(), new byte[HEAD_BYTES])) {
            return null;
        }
        byte kind = head.get();
        int packedBytes = head.getInt();
        int contentBytes = head.getInt();
        if (head.getInt() != checksum(head.array())) {
            throw BadRecordingException.corrupt("a block fails its checksum");
        } else if (Math.min(packedBytes, contentBytes) < 0 || Math.max(packedBytes, contentBytes) > MAX_BYTES) {
            throw BadRecordingException.corrupt("a block is over " + Sizes.readable(MAX_BYTES));
        }
        byte[] packed = in.readNBytes(packedBytes);
        return packed.length < packedBytes ? null : new Block(kind, packed, contentBytes);
    }

    private static int checksum(byte[] head) {
        CRC32 crc = new CRC32();
        crc.update(head, 0, HEAD_BYTES - Integer.BYTES);
        return (int) crc.getValue();
    }

    int sizeBytes() {
        return HEAD_BYTES + packed.length;
    }
}
