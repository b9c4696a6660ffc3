package io.shadowheap.agent.jvm;

import com.sun.management.GarbageCollectionNotificationInfo;
import com.sun.management.GcInfo;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.trace.HeapChange;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.MemoryUsage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.management.ListenerNotFoundException;
import javax.management.Notification;
import javax.management.NotificationEmitter;
import javax.management.NotificationListener;
import javax.management.openmbean.CompositeData;
import org.jspecify.annotations.Nullable;

/** Passes on the JVM's notifications of the collections that {@link GcClock} counts, in their order. */
public final class GcReports implements AutoCloseable {
    private final List<NotificationEmitter> emitters = new ArrayList<>();
    private final NotificationListener listener = this::handle;
    private final @Nullable HeapPools pools;
    private final Consumer<GcReport> reader;

    GcReports(CollectorBeans beans, @Nullable HeapPools pools, Consumer<GcReport> reader) {
        this.pools = pools;
        this.reader = reader;
        listenTo(beans.minor(), CollectionKind.YOUNG);
        listenTo(beans.major(), beans.majorKind());
    }

    private void listenTo(@Nullable GarbageCollectorMXBean bean, CollectionKind kind) {
        if (bean instanceof NotificationEmitter emitter) {
            emitter.addNotificationListener(listener, null, kind);
            emitters.add(emitter);
        }
    }

    private void handle(Notification notification, Object kind) {
        try {
            var details = GarbageCollectionNotificationInfo.from((CompositeData) notification.getUserData());
            GcInfo info = details.getGcInfo();
            long pauseMillis = kind == CollectionKind.OLD ? 0 : info.getDuration();
            reader.accept(
                    new GcReport((CollectionKind) kind, info.getId(), details.getGcCause(), pauseMillis, change(info)));
        } catch (RuntimeException | VirtualMachineError lost) {
            // The JVM would print this and skip the host's own listeners. The reader copes with a gap.
        }
    }

    private @Nullable HeapChange change(GcInfo info) {
        if (pools == null) {
            return null;
        }
        Map<String, MemoryUsage> before = info.getMemoryUsageBeforeGc();
        Map<String, MemoryUsage> after = info.getMemoryUsageAfterGc();
        return new HeapChange(pools.used(before), pools.used(after), pools.capacity(before), pools.capacity(after));
    }

    @Override
    public void close() throws ListenerNotFoundException {
        for (NotificationEmitter emitter : emitters) {
            emitter.removeNotificationListener(listener);
        }
    }
}
