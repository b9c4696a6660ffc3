package io.shadowheap.simulator.demography;

import io.shadowheap.simulator.sites.Survivor;
import io.shadowheap.simulator.trace.HeapChange;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Gathers what full collections and marking cycles show of lifetimes. Which objects are there for good is known only
 * in hindsight, so they are counted with the rest and taken out when the figures are asked for.
 */
final class TrueLives {
    private static final int SLICES = 64;

    /** To count as lasting, an object outlives the last two collections and this share of the run. */
    private static final double LASTING_SHARE = 0.1;

    private final Spread<Look> fulls = new Spread<>();
    private final Spread<Look> markings = new Spread<>();
    private long lastBytes;
    private long beforeLastBytes;
    private long liveBytes;
    private long usedBytes;

    private record Look(long atBytes, long youngestBytes, AgeCensus census) {
        void count(AgeCensus into, Survivor survivor, double sign) {
            if (survivor.birthBytes() <= atBytes - youngestBytes) {
                into.addAlive(atBytes - survivor.birthBytes(), sign * survivor.weightBytes());
            }
        }

        Demography.Probe without(List<Survivor> lasting) {
            AgeCensus mortal = census.copy();
            lasting.forEach(survivor -> count(mortal, survivor, -1));
            return new Demography.Probe(atBytes, mortal);
        }
    }

    void addYoung(Observed seen) {
        usedBytes = Math.max(usedBytes, seen.outcome().moves().after().total());
    }

    void addFull(Observed seen) {
        fulls.offer(() -> look(seen, 0));
        HeapChange real = seen.event().heap();
        looked(seen, (real == null ? seen.outcome().moves().after() : real.after()).total());
    }

    /** Marking takes the young generation as alive, so it judges only the ages that have left it. */
    void addMarking(Observed seen, long edenBytes, long heldBytes) {
        long youngestBytes = seen.cohortBytes() + (seen.before().threshold() + 1) * edenBytes;
        if (youngestBytes < seen.atBytes()) {
            markings.offer(() -> look(seen, youngestBytes));
            looked(seen, heldBytes);
        }
    }

    private void looked(Observed seen, long leftBytes) {
        beforeLastBytes = lastBytes;
        lastBytes = seen.atBytes();
        liveBytes = Math.max(liveBytes, leftBytes);
    }

    private static Look look(Observed seen, long youngestBytes) {
        Look look = new Look(seen.atBytes(), youngestBytes, new AgeCensus());
        look.census().cover(youngestBytes, Math.max(0, seen.atBytes()));
        seen.alive().get().forEach(survivor -> look.count(look.census(), survivor, 1));
        return look;
    }

    Demography.Truth state(Stream<Survivor> alive) {
        long knownBytes = Math.min(
                beforeLastBytes > 0 ? beforeLastBytes : lastBytes / 2, Math.round(lastBytes * (1 - LASTING_SHARE)));
        List<Survivor> lasting =
                alive.filter(survivor -> survivor.birthBytes() < knownBytes).toList();
        double[] slices = new double[SLICES];
        for (Survivor survivor : lasting) {
            slices[(int) Math.max(0, (double) survivor.birthBytes() / knownBytes * SLICES)] += survivor.weightBytes();
        }
        return new Demography.Truth(
                fulls.items().stream().map(look -> look.without(lasting)).toList(),
                markings.items().stream().map(look -> look.without(lasting)).toList(),
                DoubleStream.of(slices).boxed().toList(),
                knownBytes,
                liveBytes > 0 ? liveBytes : usedBytes);
    }
}
