package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.TlabSizing;
import io.shadowheap.simulator.scenario.Ints;
import io.shadowheap.simulator.scenario.Step;
import io.shadowheap.simulator.story.Fate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where objects are born: a pointer that only moves up, from which threads take TLABs. */
final class Eden {
    private final Parts parts;
    private final boolean usesTlabs;
    private final boolean tellsOfTlabs;
    private final long regionBytes;
    private final Map<String, Tlab> tlabs = new LinkedHashMap<>();
    private final FateTally garbage = new FateTally();

    /** The objects in address order: a list for each TLAB, and one for each run of objects between TLABs. */
    private final List<Ints> stretches = new ArrayList<>();

    private @Nullable Ints lastRun;
    private long capacityBytes;
    private long usedBytes;

    Eden(Parts parts, long capacityBytes) {
        this.parts = parts;
        this.capacityBytes = capacityBytes;
        this.usesTlabs = parts.flags().tlabWastePercent() > 0 && capacityBytes > 0;
        this.regionBytes = parts.flags().regionBytes();
        List<String> threads = parts.run().threads();
        this.tellsOfTlabs = usesTlabs && threads.stream().anyMatch(name -> !name.equals(Step.Allocate.MAIN_THREAD));
        threads.forEach(this::tlab);
    }

    long capacityBytes() {
        return capacityBytes;
    }

    void setCapacity(long bytes) {
        capacityBytes = bytes;
    }

    long usedBytes() {
        return usedBytes;
    }

    long freeBytes() {
        return capacityBytes - usedBytes;
    }

    Tlab tlab(String thread) {
        return tlabs.computeIfAbsent(thread, name -> {
            Tlab tlab = new Tlab(
                    name,
                    new TlabSizing(
                            parts.flags(),
                            Math.max(1, capacityBytes),
                            parts.settings().tuning().tlabBytes()));
            resize(tlab);
            return tlab;
        });
    }

    /** Whether this is the thread's first allocation since a collection took its TLAB. */
    boolean wakes(Tlab tlab) {
        boolean wakes = usesTlabs && !tlab.hasRun;
        tlab.hasRun = true;
        return wakes;
    }

    /** False where the object has to go outside a TLAB. */
    boolean allocateInTlab(Tlab tlab, int label, long sizeBytes, int id) {
        if (sizeBytes > tlab.freeBytes && !refill(tlab, sizeBytes)) {
            return false;
        }
        tlab.freeBytes -= sizeBytes;
        add(tlab.ids, label, sizeBytes, id);
        return true;
    }

    boolean refill(Tlab tlab, long sizeBytes) {
        if (!usesTlabs) {
            return false;
        }
        if (tlab.sizing.keeps(tlab.freeBytes)) {
            tlab.outside++;
            return false;
        }
        tlab.retire();
        long bytes = tlab.sizing.refill(sizeBytes, unbrokenBytes());
        if (bytes == 0 && regionBytes > 0 && unbrokenBytes() < Math.min(freeBytes(), regionBytes / 2)) {
            usedBytes += unbrokenBytes();
            bytes = tlab.sizing.refill(sizeBytes, unbrokenBytes());
        }
        if (bytes == 0) {
            return false;
        }
        usedBytes += bytes;
        tlab.open(bytes);
        stretches.add(tlab.ids);
        lastRun = null;
        return true;
    }

    /** Outside any TLAB. */
    boolean allocate(int label, long sizeBytes, int id) {
        long skippedBytes = sizeBytes > unbrokenBytes() ? unbrokenBytes() : 0;
        if (skippedBytes + sizeBytes > freeBytes()) {
            return false;
        }
        usedBytes += skippedBytes + sizeBytes;
        if (lastRun == null) {
            lastRun = new Ints();
            stretches.add(lastRun);
        }
        add(lastRun, label, sizeBytes, id);
        return true;
    }

    /** A collection starts by taking every thread's TLAB away. */
    void retireTlabs() {
        for (Tlab tlab : tlabs.values()) {
            long carriedBytes = parts.release().countsOpenTlab() ? 0 : tlab.filledBytes();
            tlab.retire();
            if (tlab.refills > 0 && usedBytes > capacityBytes / 2) {
                tlab.sizing.recordShare(tlab.allocatedBytes - carriedBytes, usedBytes);
            }
            if (tlab.refills > 0 && tellsOfTlabs) {
                parts.journal().explain(tlab.summary());
            }
            tlab.reset(carriedBytes);
            resize(tlab);
        }
    }

    /** Hands over the objects in address order, and forgets them. The space stays used until {@link #clear}. */
    Ints takeObjects() {
        Ints ids = new Ints();
        stretches.forEach(ids::addAll);
        stretches.clear();
        lastRun = null;
        return ids;
    }

    /** Takes back the objects that a failed collection could not move. */
    void putBack(Ints ids) {
        stretches.add(ids);
    }

    void clear() {
        parts.journal().died(garbage);
        usedBytes = 0;
    }

    private void add(Ints stretch, int label, long sizeBytes, int id) {
        if (id == ObjectGraph.NONE) {
            garbage.add(label, Fate.DIED, 0, false, 1, sizeBytes);
        } else {
            stretch.add(id);
        }
    }

    private void resize(Tlab tlab) {
        if (parts.settings().tuning().resizesTlabs()) {
            tlab.sizing.resize(capacityBytes);
        }
    }

    /** Nothing spans two of G1's regions. */
    private long unbrokenBytes() {
        return regionBytes == 0 ? freeBytes() : Math.min(freeBytes(), regionBytes - usedBytes % regionBytes);
    }
}
