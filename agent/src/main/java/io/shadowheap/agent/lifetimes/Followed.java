package io.shadowheap.agent.lifetimes;

import io.shadowheap.agent.jni.WeakHandles;
import io.shadowheap.agent.jvm.GcClock;
import io.shadowheap.agent.sampling.Newborn;
import io.shadowheap.agent.sampling.Nursery;
import io.shadowheap.simulator.rules.Tenuring;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The objects being followed. The agent's thread can be several collections behind on a busy machine,
 * so whichever thread first notices a collection sweeps: it marks the dead and changes nothing else.
 * Host threads only ever try the lock, and can be cut short by a stack overflow at any call.
 */
final class Followed implements Nursery {
    /** A row this many collections old is in the old generation for certain. */
    static final int OLD_AGE = Tenuring.MAX_AGE + 5;

    private static final int WAKE_BACKLOG = 32;

    /** A host that collects without pause must not hold a thread in one sweep. */
    private static final int MAX_LOOKS = 4;

    final Rows rows = new Rows();

    private final GcClock clock;
    private final @Nullable WeakHandles handles;
    private final LongSupplier countedBytes;
    private final Milestones milestones;
    private final Thread reader;
    private final boolean hostSweeps;
    private final AtomicReference<@Nullable Arrival> inbox = new AtomicReference<>();
    private final AtomicInteger backlog = new AtomicInteger();
    private final AtomicLong lockTickets = new AtomicLong();
    /** Released by a plain write, which unlike a call cannot overflow the stack. */
    private volatile long lockReleases;

    private volatile Sweep lastSweep;
    private volatile boolean closed;
    private int youngFrom;

    /** A newborn in the inbox. */
    static final class Arrival {
        final Newborn newborn;
        long handle;
        long bornAt;
        long birthBytes;
        long diedIn;
        boolean swept;

        @Nullable
        Arrival next;

        Arrival(Newborn newborn) {
            this.newborn = newborn;
        }
    }

    Followed(
            GcClock clock,
            @Nullable WeakHandles handles,
            LongSupplier countedBytes,
            Thread reader,
            boolean hostSweeps) {
        this.clock = clock;
        this.handles = handles;
        this.countedBytes = countedBytes;
        this.milestones = new Milestones(countedBytes);
        this.reader = reader;
        this.hostSweeps = hostSweeps;
        this.lastSweep = new Sweep(null, clock, milestones, 0);
        // Links what a host thread would otherwise be the first to call.
        lockTickets.compareAndSet(0, 0);
        milestones.note(lastSweep.collections());
        LockSupport.unpark(reader);
    }

    @Override
    public boolean isAttended() {
        return reader.isAlive();
    }

    @Override
    public int backlog() {
        return backlog.get();
    }

    @Override
    public void add(Newborn newborn, Object object) {
        Arrival arrival = new Arrival(newborn);
        if (hostSweeps) {
            sweepIfDue();
        }
        arrival.bornAt = clock.minors() + clock.majors();
        arrival.birthBytes = countedBytes.getAsLong();
        arrival.handle = handles == null ? 0 : handles.create(object);
        do {
            arrival.next = inbox.get();
        } while (!inbox.compareAndSet(arrival.next, arrival));
        if (backlog.incrementAndGet() % WAKE_BACKLOG == 0 || newborn.isLarge()) {
            LockSupport.unpark(reader);
        }
        if (closed) {
            releaseInbox();
        }
    }

    Sweep lastSweep() {
        return lastSweep;
    }

    /** Sweeps if the JVM has collected since the last time, unless another thread is at it. */
    void sweepIfDue() {
        Sweep last = lastSweep;
        if (!hasCollectedSince(last)) {
            return;
        }
        milestones.note(clock.minors() + clock.majors());
        long releases = lockReleases;
        if (lockTickets.compareAndSet(releases, releases + 1)) {
            try {
                if (lastSweep.number == last.number && !closed) {
                    sweep(last);
                }
            } finally {
                lockReleases = releases + 1;
            }
        }
    }

    /**
     * A collection that comes during the look clears references too, so the sweep must cover it. Old objects that a
     * full one freed would otherwise seem to have died young, and their promotion would be taken back.
     */
    private void sweep(Sweep last) {
        Sweep sweep;
        int looks = 0;
        do {
            sweep = new Sweep(last, clock, milestones, countedBytes.getAsLong());
            markDead(last, sweep);
        } while (++looks < MAX_LOOKS && hasCollectedSince(sweep));
        last.next = sweep;
        lastSweep = sweep;
    }

    private boolean hasCollectedSince(Sweep sweep) {
        return clock.minors() + clock.majors() != sweep.collections() || clock.markingPauses() != sweep.markingPauses;
    }

    private void markDead(Sweep last, Sweep sweep) {
        if (handles == null) {
            return;
        }
        for (Arrival arrival = inbox.get(); arrival != null; arrival = arrival.next) {
            firstLook(arrival, last);
            if (arrival.diedIn == 0 && handles.isCleared(arrival.handle)) {
                arrival.diedIn = sweep.number;
            }
        }
        for (int row = sweep.reachesOld(last) ? 0 : youngFrom; row < rows.size(); row++) {
            long handle = rows.get(row, Rows.HANDLE);
            if (handle != 0 && rows.get(row, Rows.DIED_IN) == 0 && handles.isCleared(handle)) {
                rows.set(row, Rows.DIED_IN, sweep.number);
            }
        }
    }

    /** One that missed a sweep on its way in counts as born after it, or it would pass for a survivor. */
    private static void firstLook(Arrival arrival, Sweep last) {
        if (!arrival.swept) {
            arrival.bornAt = Math.max(arrival.bornAt, last.collections());
            arrival.swept = true;
        }
    }

    /** For the agent's thread: runs a change to the rows while nobody sweeps. */
    void locked(Runnable change) {
        long releases = lockReleases;
        while (!lockTickets.compareAndSet(releases, releases + 1)) {
            LockSupport.parkNanos(50_000);
            releases = lockReleases;
        }
        try {
            change.run();
        } finally {
            lockReleases = releases + 1;
        }
    }

    /** Gives each arrival a row, the last ones of the table, and returns the newborn in the same order. */
    List<Newborn> admit() {
        ArrayList<Newborn> admitted = new ArrayList<>(backlog.get() + WAKE_BACKLOG);
        locked(() -> {
            // Before taking the inbox, so that running out of memory loses no handle.
            rows.reserve(2 * backlog.get() + WAKE_BACKLOG);
            backlog.set(0);
            Arrival oldest = null;
            int count = 0;
            for (Arrival arrival = inbox.getAndSet(null); arrival != null; count++) {
                Arrival older = arrival.next;
                arrival.next = oldest;
                oldest = arrival;
                arrival = older;
            }
            rows.reserve(count);
            for (Arrival arrival = oldest; arrival != null; arrival = arrival.next) {
                firstLook(arrival, lastSweep);
                int row = rows.add();
                rows.set(row, Rows.HANDLE, arrival.handle);
                rows.set(row, Rows.BORN_AT, arrival.bornAt);
                rows.set(row, Rows.BIRTH_BYTES, arrival.birthBytes);
                rows.set(row, Rows.DIED_IN, arrival.diedIn);
                rows.set(row, Rows.SIZE, arrival.newborn.sizeBytes);
                rows.set(row, Rows.WEIGHT, arrival.newborn.weightBytes);
                rows.set(row, Rows.KIND, arrival.newborn.isLarge() ? Rows.LARGE : arrival.newborn.kind);
                admitted.add(arrival.newborn);
            }
        });
        return admitted;
    }

    /** The first row that may still be young. */
    int youngFrom() {
        return youngFrom;
    }

    /** Frees the handle of a row that no sweep will read: it is marked dead, or the lock is held. */
    void release(int row) {
        long handle = rows.get(row, Rows.HANDLE);
        rows.set(row, Rows.HANDLE, 0);
        if (handles != null && handle != 0) {
            handles.delete(handle);
        }
    }

    /** Removes the released rows from this one on, given how many collections the trace has reached. */
    void compact(int from, long collections) {
        locked(() -> {
            rows.compact(from);
            youngFrom = Math.min(youngFrom, from);
            while (youngFrom < rows.size() && rows.get(youngFrom, Rows.BORN_AT) < collections - OLD_AGE) {
                youngFrom++;
            }
        });
    }

    /** Frees every handle, those of samples still on their way in too. */
    void close() {
        locked(() -> {
            closed = true;
            for (int row = 0; row < rows.size(); row++) {
                release(row);
            }
            rows.compact(0);
        });
        releaseInbox();
    }

    private void releaseInbox() {
        for (Arrival arrival = inbox.getAndSet(null); arrival != null; arrival = arrival.next) {
            if (handles != null) {
                handles.delete(arrival.handle);
            }
        }
    }
}
