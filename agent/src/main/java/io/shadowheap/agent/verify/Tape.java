package io.shadowheap.agent.verify;

import io.shadowheap.player.Op;
import io.shadowheap.player.Player;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.scenario.Mutator;
import io.shadowheap.simulator.scenario.Run;
import io.shadowheap.simulator.scenario.Script;
import io.shadowheap.simulator.scenario.Step;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Writes a run's acts down for the {@link Player}. */
final class Tape implements Mutator {
    private static final int HEADER_BYTES = Step.Allocate.HEADER_BYTES;

    private final DataOutputStream out;
    private final Run run;
    private final boolean hasLinks;
    private final List<String> threads = new ArrayList<>(List.of(Step.Allocate.MAIN_THREAD));
    private final Set<Integer> localLengths = new TreeSet<>();
    private String thread = Step.Allocate.MAIN_THREAD;
    private int slots = 1;

    // Like garbage in a row shares one record.
    private int pendingOp;
    private int pendingLength;
    private int pendingCount;

    private Tape(DataOutputStream out, Run run) {
        this.out = out;
        this.run = run;
        this.hasLinks = run.hasLinks();
    }

    /** Returns the player's arguments. */
    static List<String> write(Run run, Path file) throws IOException {
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            Tape tape = new Tape(out, run);
            Script.play(run, tape);
            tape.add(Op.END, 0, 0, 0);
            boolean usesTlabs = run.settings().heap().tlabWastePercent() > 0;
            return Stream.concat(
                            Stream.of(file, tape.slots, tape.threads.size(), usesTlabs), tape.localLengths.stream())
                    .map(String::valueOf)
                    .toList();
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    @Override
    public void allocate(Step.Allocate step, int slot) {
        switchTo(step.thread());
        int length = (int) (step.sizeBytes() - HEADER_BYTES);
        slots = Math.max(slots, slot + 1);
        if (step.fitsTheStack()) {
            localLengths.add(length / Long.BYTES);
            repeat(Op.LOCAL, length / Long.BYTES);
        } else if (slot == NO_SLOT) {
            repeat(Op.GARBAGE, length);
        } else if (hasLinks && step.isNamed()) {
            add(Op.REFERENCES, length / Step.Allocate.REFERENCE_BYTES, slot, 0);
        } else {
            add(Op.BYTES, length, slot, 0);
        }
    }

    @Override
    public void release(int slot) {
        add(Op.RELEASE, slot, 0, 0);
    }

    @Override
    public void link(int fromSlot, int field, int toSlot) {
        add(Op.LINK, fromSlot, field, toSlot);
    }

    @Override
    public void unlink(int slot) {
        add(Op.UNLINK, slot, 0, 0);
    }

    /** Of a concurrent cycle only G1's first pause is compared, which is a young collection. */
    @Override
    public void collect(Step.Collect step) {
        if (step.kind() == CollectionKind.FULL) {
            add(Op.FULL, 0, 0, 0);
        } else if (step.kind() == CollectionKind.YOUNG || run.settings().heap().collector() == Collector.G1) {
            switchTo(Step.Allocate.MAIN_THREAD);
            add(Op.YOUNG, 0, 0, 0);
        }
    }

    private void switchTo(String next) {
        if (!next.equals(thread)) {
            if (!threads.contains(next)) {
                threads.add(next);
            }
            add(Op.THREAD, threads.indexOf(next), 0, 0);
            thread = next;
        }
    }

    private void repeat(int op, int length) {
        if (op != pendingOp || length != pendingLength) {
            flush();
        }
        pendingOp = op;
        pendingLength = length;
        pendingCount++;
    }

    private void add(int op, int first, int second, int third) {
        flush();
        write(op, first, second, third);
    }

    private void flush() {
        if (pendingCount > 0) {
            write(pendingOp, pendingLength, pendingCount, 0);
            pendingCount = 0;
        }
    }

    private void write(int... record) {
        try {
            for (int value : record) {
                out.writeInt(value);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
