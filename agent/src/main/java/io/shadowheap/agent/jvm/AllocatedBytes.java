package io.shadowheap.agent.jvm;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** The JVM's own count of the bytes that all its threads, dead ones too, have allocated. */
public final class AllocatedBytes {
    /** Looked up, since it came only with JDK 17.0.11. */
    private final @Nullable Method total;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final long ownBytesBefore = threads.getCurrentThreadAllocatedBytes();

    public AllocatedBytes() {
        Method found;
        try {
            found = ThreadMXBean.class.getMethod("getTotalThreadAllocatedBytes");
        } catch (NoSuchMethodException older) {
            found = null;
        }
        total = found;
    }

    /** What this thread has allocated since it made this object. */
    long ofThisThread() {
        return threads.getCurrentThreadAllocatedBytes() - ownBytesBefore;
    }

    /** Negative where the JVM does not count. */
    long read() {
        try {
            return total == null ? -1 : (Long) total.invoke(threads);
        } catch (ReflectiveOperationException unsupported) {
            return -1;
        }
    }
}
