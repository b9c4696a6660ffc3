package io.shadowheap.player;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Plays a tape of {@link Op}s, and marks its start and end among the GC log's lines on stdout. Between the marks it
 * allocates nothing but what the tape says, so all that it needs is made, linked and called beforehand.
 */
public final class Player {
    public static final String START = "player: start";
    public static final String COMPLETED = "player: completed";
    public static final String OUT_OF_MEMORY = "player: out of memory";

    /** The garbage that fills Eden for a young collection, and with which a thread takes its first TLAB. */
    public static final int FILLER_BYTES = 64;

    private static final int HEADER_BYTES = 16;
    private static final int SLOTS_PER_HALF_CARD = 64;
    private static final int LONGEST_LOCAL = 64;

    /** Serial compacts thoroughly every fourth time, so this leaves no garbage and starts its count afresh. */
    private static final int SETTLING_COLLECTIONS = 4;

    private final FileOutputStream out = new FileOutputStream(FileDescriptor.out);
    private final byte[] completed = line(COMPLETED);
    private final byte[] outOfMemory = line(OUT_OF_MEMORY);
    private final GarbageCollectorMXBean[] collectors =
            ManagementFactory.getGarbageCollectorMXBeans().toArray(new GarbageCollectorMXBean[0]);
    private final IntUnaryOperator[] locals = new IntUnaryOperator[LONGEST_LOCAL + 1];
    private final byte[] buffer = new byte[64 * Op.RECORD_BYTES];
    private final RandomAccessFile tape;
    private final boolean usesTlabs;
    private final Thread[] threads;
    private final boolean[] hasRun;
    private final @Nullable Object[] roots;
    private int position = buffer.length;
    private long collections;
    private volatile int turn = -1;

    private Player(RandomAccessFile tape, int slots, int threadCount, boolean usesTlabs) {
        this.tape = tape;
        this.usesTlabs = usesTlabs;
        this.threads = new Thread[threadCount];
        this.hasRun = new boolean[threadCount];
        this.roots = new Object[slots];
    }

    /** Takes the tape, the numbers of slots and threads, whether TLABs are on, and the length of each local array. */
    public static void main(String[] args) throws Exception {
        Player player = new Player(
                new RandomAccessFile(args[0], "r"),
                Integer.parseInt(args[1]),
                Integer.parseInt(args[2]),
                Boolean.parseBoolean(args[3]));
        for (int index = 4; index < args.length; index++) {
            player.locals[Integer.parseInt(args[index])] = new LocalLoader().local(args[index]);
        }
        player.start();
    }

    /** The scenario's threads are all new, so that their TLABs owe nothing to the JVM's start. */
    private void start() throws IOException, InterruptedException {
        CountDownLatch ready = new CountDownLatch(threads.length);
        for (int index = 0; index < threads.length; index++) {
            threads[index] = new Worker(index, ready);
            threads[index].start();
        }
        ready.await();
        byte[] start = line(START);
        out.write(line(""));
        tape.readFully(buffer, 0, Op.RECORD_BYTES);
        tape.seek(0);
        noticeCollections();
        passTo(-1);
        for (int done = 0; done < SETTLING_COLLECTIONS; done++) {
            System.gc();
        }
        noticeCollections();
        out.write(start);
        passTo(0);
        // A thread that ends allocates.
        threads[0].join();
    }

    private final class Worker extends Thread {
        private final int number;
        private final CountDownLatch ready;

        Worker(int number, CountDownLatch ready) {
            this.number = number;
            this.ready = ready;
        }

        @Override
        public void run() {
            try {
                LockSupport.parkNanos(1);
                ready.countDown();
                finish(play(number));
            } catch (IOException | RuntimeException e) {
                System.err.println(e);
                Runtime.getRuntime().halt(1);
            }
        }
    }

    /** Returns the mark to end on. */
    private byte[] play(int thread) throws IOException {
        try {
            while (true) {
                while (turn != thread) {
                    LockSupport.park();
                }
                if (position == buffer.length) {
                    tape.read(buffer);
                    position = 0;
                }
                int op = nextInt();
                if (op == Op.END) {
                    return completed;
                }
                act(op, nextInt(), nextInt(), nextInt());
            }
        } catch (OutOfMemoryError e) {
            return outOfMemory;
        }
    }

    private void finish(byte[] mark) throws IOException {
        out.write(mark);
        for (int slot = 0; slot < roots.length; slot++) {
            roots[slot] = null;
        }
        Runtime.getRuntime().halt(0);
    }

    private void act(int op, int first, int second, int third) {
        if (op == Op.GARBAGE) {
            for (int made = 0; made < second; made++) {
                garbage(first);
            }
        } else if (op == Op.LOCAL) {
            local(first, second);
        } else if (op == Op.BYTES || op == Op.REFERENCES) {
            wake();
            roots[second] = op == Op.BYTES ? new byte[first] : new Object[first];
            noticeCollections();
        } else if (op == Op.RELEASE) {
            roots[first] = null;
        } else if (op == Op.LINK) {
            fields(first)[second] = roots[third];
        } else if (op == Op.UNLINK) {
            @Nullable Object[] fields = fields(first);
            for (int field = 0; field < fields.length && fields[field] != null; field++) {
                fields[field] = null;
            }
        } else if (op == Op.THREAD) {
            passTo(first);
        } else if (op == Op.YOUNG) {
            for (long before = collections; collections == before; ) {
                garbage(FILLER_BYTES - HEADER_BYTES);
            }
        } else {
            System.gc();
            noticeCollections();
        }
    }

    @SuppressWarnings("NullAway") // The tape links only from slots that hold an array of references.
    private @Nullable Object[] fields(int slot) {
        return (Object[]) roots[slot];
    }

    private int garbage(int length) {
        wake();
        int made = new byte[length].length;
        noticeCollections();
        return made;
    }

    /** Takes no first TLAB, since the array may never reach the heap. */
    private void local(int length, int count) {
        for (int made = 0; made < count; ) {
            made += locals[length].applyAsInt(1) - length;
        }
        noticeCollections();
    }

    private void wake() {
        if (usesTlabs && !hasRun[turn]) {
            hasRun[turn] = true;
            garbage(FILLER_BYTES - HEADER_BYTES);
        }
    }

    private void noticeCollections() {
        long count = 0;
        for (GarbageCollectorMXBean collector : collectors) {
            count += collector.getCollectionCount();
        }
        if (count == collections) {
            return;
        }
        collections = count;
        for (int thread = 0; thread < hasRun.length; thread++) {
            hasRun[thread] = false;
        }
        // With all their cards dirty, the roots are scanned in order, so the model knows which objects overflow.
        for (int slot = 0; slot < roots.length; slot += SLOTS_PER_HALF_CARD) {
            dirty(slot);
        }
        dirty(roots.length - 1);
    }

    private void dirty(int slot) {
        Object root = roots[slot];
        // A store of null marks no card.
        roots[slot] = this;
        roots[slot] = root;
    }

    private void passTo(int thread) {
        turn = thread;
        LockSupport.unpark(threads[Math.max(0, thread)]);
    }

    private int nextInt() {
        int value = 0;
        for (int end = position + Integer.BYTES; position < end; position++) {
            value = (value << Byte.SIZE) | (buffer[position] & 0xff);
        }
        return value;
    }

    private static byte[] line(String text) {
        return (text + "\n").getBytes(StandardCharsets.US_ASCII);
    }

    static final class LocalLoader extends ClassLoader {
        IntUnaryOperator local(String length) throws IOException, ReflectiveOperationException {
            System.setProperty(Local.LENGTH_PROPERTY, length);
            byte[] code = Files.readAllBytes(Paths.get("io/shadowheap/player/Local.class"));
            IntUnaryOperator local = defineClass(null, code, 0, code.length)
                    .asSubclass(IntUnaryOperator.class)
                    .getConstructor()
                    .newInstance();
            // The first call compiles it.
            if (local.applyAsInt(0) != Integer.parseInt(length)) {
                throw new IllegalStateException("a local array has the wrong length");
            }
            return local;
        }
    }
}
