package io.shadowheap.agent.jvm;

import io.shadowheap.agent.support.JdkInternals;
import io.shadowheap.simulator.rules.Tenuring;
import java.lang.instrument.Instrumentation;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** HotSpot's own GC counters, which hold what JMX lacks. All are missing under -XX:-UsePerfData. */
final class PerfCounters {
    private static final String PREFIX = "sun.gc.";

    private final Map<String, LongSupplier> counters = new HashMap<>();
    private final List<LongSupplier> ages = new ArrayList<>();

    PerfCounters(Instrumentation instrumentation) {
        JdkInternals.open(
                instrumentation,
                ManagementFactory.class,
                "sun.management",
                "sun.management.counter",
                "sun.management.counter.perf");
        try {
            findCounters();
        } catch (ReflectiveOperationException otherInternals) {
            counters.clear();
        }
        for (int age = 1; age <= Tenuring.MAX_AGE; age++) {
            LongSupplier counter = counters.get("generation.0.agetable.bytes." + (age < 10 ? "0" : "") + age);
            if (counter != null) {
                ages.add(counter);
            }
        }
    }

    /** Keeps each counter's view of the JVM's memory, so that a reading takes no reflection. */
    private void findCounters() throws ReflectiveOperationException {
        Object vm = Class.forName("sun.management.ManagementFactoryHelper")
                .getMethod("getVMManagement")
                .invoke(null);
        Method list = Class.forName("sun.management.VMManagement").getMethod("getInternalCounters", String.class);
        Class<?> longCounter = Class.forName("sun.management.counter.perf.PerfLongCounter");
        Field memory = longCounter.getDeclaredField("lb");
        memory.setAccessible(true);
        for (Object counter : (List<?>) list.invoke(vm, PREFIX)) {
            if (longCounter.isInstance(counter)) {
                String name = (String) longCounter.getMethod("getName").invoke(counter);
                LongBuffer value = (LongBuffer) memory.get(counter);
                counters.put(name.substring(PREFIX.length()), () -> value.get(0));
            }
        }
    }

    @Nullable
    List<Long> ageBytes() {
        return ages.isEmpty()
                ? null
                : ages.stream().map(LongSupplier::getAsLong).toList();
    }

    @Nullable
    LongSupplier tenuringThreshold() {
        return counters.get("policy.tenuringThreshold");
    }

    @Nullable
    LongSupplier survivorTargetBytes() {
        return counters.get("policy.desiredSurvivorSize");
    }

    /** G1's Remark and Cleanup pauses. */
    @Nullable
    LongSupplier markingPauses() {
        return counters.get("collector.2.invocations");
    }

    /** How much later than the last young collection the last of those pauses ended, in the JVM's ticks. */
    @Nullable
    LongSupplier markingLead() {
        LongSupplier young = counters.get("collector.0.lastExitTime");
        LongSupplier marking = counters.get("collector.2.lastExitTime");
        return young == null || marking == null ? null : () -> marking.getAsLong() - young.getAsLong();
    }
}
