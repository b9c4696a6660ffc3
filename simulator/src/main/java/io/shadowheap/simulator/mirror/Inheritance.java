package io.shadowheap.simulator.mirror;

import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.sites.Origin;
import io.shadowheap.simulator.sites.Survivor;
import io.shadowheap.simulator.trace.Gauges;
import io.shadowheap.simulator.trace.HeapChange;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * What was on the heap before the agent. No sample tells when it dies, so its size is measured: as the
 * part of the JVM's figures that the model's own objects do not explain. A collection in which that is
 * done cannot be compared. With the agent there from the start it is done once, since the JVM's start-up
 * objects stay; after an attach it is done for as long as any of it is young.
 */
final class Inheritance {
    private final Origin origin;
    private final Population population;
    private final boolean attached;
    private final long startBytes;
    /** Youngest first. */
    private final List<Survivor> parts = new ArrayList<>();

    private long edenBytes;
    private long realOldBytes;
    private boolean measured;

    Inheritance(Origin origin, Population population, OldSpace old, Gauges heap, boolean attached) {
        this.origin = origin;
        this.population = population;
        this.attached = attached;
        Spaces used = Objects.requireNonNullElse(heap.used(), Spaces.EMPTY);
        startBytes = used.total();
        edenBytes = used.eden();
        realOldBytes = used.old();
        parts.add(new Survivor(origin, 0, (double) used.old(), 0));
        old.add((double) used.old());
        List<Long> ages = heap.ageBytes();
        long agedBytes =
                ages == null ? 0 : ages.stream().mapToLong(Long::longValue).sum();
        if (ages == null || agedBytes == 0) {
            addYoung((double) used.survivor(), 1);
        } else {
            for (int age = ages.size(); age > 0; age--) {
                addYoung((double) used.survivor() * ages.get(age - 1) / agedBytes, age);
            }
        }
    }

    long startBytes() {
        return startBytes;
    }

    /** What is still in Eden, outside any cohort. */
    long edenBytes() {
        return edenBytes;
    }

    Spaces used() {
        return new Spaces(edenBytes, Math.round(youngBytes()), Math.round(bytes() - youngBytes()));
    }

    /** Makes a cohort of its part of Eden, as the first collection starts. */
    void leaveEden() {
        addYoung((double) edenBytes, 0);
        edenBytes = 0;
    }

    /** Cuts its young part down to what the JVM kept beyond the model's own; returns whether it had to look. */
    boolean measureYoung(double realKeptBytes, double shadowKeptBytes) {
        boolean looks = (attached || !measured) && youngBytes() >= 1;
        if (looks) {
            shrink(shadowKeptBytes - realKeptBytes, Population.Found.IN_YOUNG);
        }
        measured = true;
        return looks;
    }

    /** The same for all of it, after a collection that freed old. */
    void measureAll(double realUsedBytes, double shadowUsedBytes) {
        if (attached || !measured) {
            shrink(shadowUsedBytes - realUsedBytes, Population.Found.ANYWHERE);
        }
        measured = true;
    }

    /** The same for its old part, if old has shrunk with no full collection, as G1's does. Returns the bytes cut. */
    double measureOld(HeapChange real, double shadowOldBytes) {
        boolean shrank = real.before().old() < realOldBytes
                || real.after().old() < real.before().old();
        realOldBytes = real.after().old();
        return attached && shrank ? shrink(shadowOldBytes - (double) realOldBytes, Population.Found.IN_OLD) : 0;
    }

    private double shrink(double excessBytes, Population.Found found) {
        double leftBytes = excessBytes;
        for (Survivor part : parts) {
            double share = switch (found) {
                case IN_YOUNG -> population.youngShare(part);
                case IN_OLD -> 1 - population.youngShare(part);
                case ANYWHERE -> 1;
            };
            double bytes = Math.min(leftBytes, part.weightBytes() * share);
            if (bytes > 0) {
                population.kill(part, bytes, found);
                leftBytes -= bytes;
            }
        }
        return excessBytes - leftBytes;
    }

    private void addYoung(double bytes, int age) {
        if (bytes > 0) {
            parts.add(0, new Survivor(origin, 0, bytes, 0));
            population.addCohort(List.of(parts.get(0)), age);
        }
    }

    private double bytes() {
        return parts.stream().mapToDouble(Survivor::weightBytes).sum();
    }

    private double youngBytes() {
        return parts.stream()
                .mapToDouble(part -> part.weightBytes() * population.youngShare(part))
                .sum();
    }
}
