package io.shadowheap.agent.control;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;

/**
 * A file that carries one request to the agent, which overwrites it with the reply. The attach mechanism passes only
 * its name: it limits arguments to a kilobyte, and returns nothing of what an agent has to say.
 */
public final class Mailbox {
    /** Starts the agent's argument when the rest is a mailbox's path. No option starts like this. */
    public static final String MARK = "@";

    public static final String DONE = "done";
    public static final String BAD_INPUT = "bad-input";
    public static final String FAILED = "failed";

    private static final int MAX_BYTES = 256 << 20;
    private static final int PIECE_BYTES = 16 << 10;

    private final FileChannel file;

    /** The word is the name of a {@link Verb} or an outcome; the body of a failure is one line. */
    public record Message(String word, ByteBuffer body) {
        public static Message of(String word, String text) {
            return new Message(word, StandardCharsets.UTF_8.encode(text));
        }

        public String text() {
            return StandardCharsets.UTF_8.decode(body.duplicate()).toString();
        }

        public byte[] bytes() {
            byte[] bytes = new byte[body.remaining()];
            body.duplicate().get(bytes);
            return bytes;
        }
    }

    public Mailbox(FileChannel file) {
        this.file = file;
    }

    public void write(Message message) throws IOException {
        var out = new DataOutputStream(Channels.newOutputStream(file.truncate(0)));
        byte[] body = message.bytes();
        out.writeUTF(message.word());
        out.writeInt(body.length);
        // In pieces, since the JDK keeps a native buffer as large as the thread's largest write.
        for (int start = 0; start < body.length; start += PIECE_BYTES) {
            out.write(body, start, Math.min(PIECE_BYTES, body.length - start));
        }
    }

    public Message read() throws IOException {
        var in = new DataInputStream(Channels.newInputStream(file.position(0)));
        String word = in.readUTF();
        int length = in.readInt();
        if (length < 0 || length > MAX_BYTES || length != file.size() - file.position()) {
            throw new IOException("the message is cut short or too long");
        }
        return new Message(word, ByteBuffer.wrap(in.readNBytes(length)));
    }
}
