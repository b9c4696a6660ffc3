package io.shadowheap.benchmarks.workloads.habits;

import java.lang.ref.Reference;
import org.jspecify.annotations.Nullable;

/** The measured JVM's main class: {@code ProgramMain PROGRAM OLD_COLLECTIONS}. It asks for those at even intervals. */
public final class ProgramMain {
    /** With the steps, 400 MB. */
    static final int GARBAGE_PER_STEP = 20;

    static final int GARBAGE_BYTES = 1000;

    /** Each step waits, so that a run lasts a second or two, as a service's requests would. */
    private static final int STEPS_PER_MILLISECOND = 20;

    static volatile @Nullable Object garbage;

    private ProgramMain() {}

    @SuppressWarnings("ReachabilityFenceUsage") // A run that throws is not judged.
    public static void main(String[] args) throws Exception {
        Program.Step work = Program.named(args[0]).orElseThrow().start().call();
        int stepsPerCollection = Program.STEPS / Integer.parseInt(args[1]);
        for (int step = 1; step <= Program.STEPS; step++) {
            for (int i = 0; i < GARBAGE_PER_STEP; i++) {
                garbage = new byte[GARBAGE_BYTES];
            }
            work.run(step);
            if (step % STEPS_PER_MILLISECOND == 0) {
                Thread.sleep(1);
            }
            if (step % stepsPerCollection == 0) {
                System.gc();
            }
        }
        Reference.reachabilityFence(work);
    }
}
