package io.shadowheap.benchmarks.workloads.habits;

import io.shadowheap.benchmarks.workloads.Inputs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Leaks of the usual shapes. */
@SuppressWarnings("ModifiedButNotUsed") // Their collections are there to hold memory.
final class Leaking {
    static final List<Program> PROGRAMS = List.of(
            leaking("half-percent", "keeps 0.5% of all bytes, in arrays just like the garbage", () -> every(10)),
            leaking("same-line", "keeps one in 200 of the arrays that its busiest line makes", Leaking::sameLine),
            leaking("bad-key", "a map whose keys lack `equals`", Leaking::badKey),
            leaking("listeners", "registers listeners and never removes them", Leaking::listeners),
            leaking("timeouts", "cancelled tasks stay in a scheduler's queue", Leaking::timeouts),
            leaking("chain", "each event points at the one before", Leaking::chain),
            leaking("late", "starts to leak a fifth of the way through", Leaking::late),
            leaking("sessions", "forgets to close one session in ten", Leaking::sessions),
            leaking("bursts", "keeps a batch at random moments", Leaking::bursts),
            leaking("buffers", "keeps 1 MiB buffers, which are humongous to G1", Leaking::buffers),
            leaking("one-array", "appends to one `StringBuilder` for ever", Leaking::oneArray));

    private record Event(@Nullable Event previous, long time, long amount) {}

    private Leaking() {}

    private static Program leaking(String name, String habit, Callable<Program.Step> start) {
        return new Program(name, habit, true, start);
    }

    private static byte[] leak(int bytes) {
        return new byte[bytes];
    }

    private static <T> T leak(Supplier<T> maker) {
        return maker.get();
    }

    private static Program.Step every(int steps) {
        return keepingWhen(step -> step % steps == 0, ProgramMain.GARBAGE_BYTES, 1);
    }

    private static Program.Step late() {
        return keepingWhen(step -> step > Program.STEPS / 5 && step % 5 == 0, 1500, 1);
    }

    private static Program.Step bursts() {
        var inputs = new Inputs(1);
        return keepingWhen(step -> inputs.below(400) == 0, 500, 200);
    }

    private static Program.Step buffers() {
        return keepingWhen(step -> step % 400 == 0, 1 << 20, 1);
    }

    private static Program.Step keepingWhen(IntPredicate when, int bytes, int count) {
        var kept = new ArrayList<byte[]>();
        return step -> {
            for (int i = when.test(step) ? count : 0; i > 0; i--) {
                kept.add(leak(bytes));
            }
        };
    }

    private static Program.Step sameLine() {
        var kept = new ArrayList<byte[]>();
        var inputs = new Inputs(2);
        return step -> {
            for (int i = 0; i < 100; i++) {
                byte[] message = leak(ProgramMain.GARBAGE_BYTES);
                ProgramMain.garbage = message;
                if (inputs.below(200) == 0) {
                    kept.add(message);
                }
            }
        };
    }

    private static Program.Step badKey() {
        var prices = new HashMap<Object, String>();
        return step -> leak(() -> prices.computeIfAbsent(new int[] {step % 10}, key -> "price of item " + step % 10));
    }

    private static Program.Step listeners() {
        var listeners = new ArrayList<Runnable>();
        return step -> leak(() -> {
            var view = new long[12];
            return listeners.add(() -> view[0]++);
        });
    }

    private static Program.Step timeouts() {
        var scheduler = new ScheduledThreadPoolExecutor(0, task -> null);
        return step ->
                leak(() -> scheduler.schedule(() -> step, 1, TimeUnit.HOURS).cancel(false));
    }

    private static Program.Step chain() {
        var last = new AtomicReference<Event>();
        return step -> {
            for (int i = 0; i < 4; i++) {
                last.set(leak(() -> new Event(last.get(), step, step)));
            }
        };
    }

    private static Program.Step sessions() {
        var open = new HashMap<Integer, byte[]>();
        return step -> {
            open.put(step, leak(2000));
            if (step % 10 != 0) {
                open.remove(step - 1000);
            }
        };
    }

    private static Program.Step oneArray() {
        var log = new StringBuilder();
        return step -> leak(() -> log.append("request ").append(step).append(" served".repeat(30)));
    }
}
