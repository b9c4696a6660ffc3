package io.shadowheap.agent.harm;

import static io.shadowheap.agent.harm.Steps.MIB;

import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.function.Predicate;

/** A host that uses other agents, by reflection since they are not on the tests' class path. */
public final class Neighbours {
    static final int BYTES_FOR_EACH_CALL = 32 * MIB;

    private static Service mock;

    private Neighbours() {}

    /** Final, so that Mockito has to retransform it. */
    public static final class Service {
        public String call() {
            for (int i = 0; i < BYTES_FOR_EACH_CALL / 1024; i++) {
                Steps.garbage = new short[504];
            }
            return "real";
        }
    }

    public static void main(String[] args) throws Exception {
        Steps.serve(Neighbours.class);
    }

    static String install() throws Exception {
        mock = (Service) Class.forName("org.mockito.Mockito")
                .getMethod("mock", Class.class)
                .invoke(null, Service.class);
        Object builder = Class.forName("reactor.blockhound.BlockHound")
                .getMethod("builder")
                .invoke(null);
        Function<Predicate<Thread>, Predicate<Thread>> eventLoop =
                others -> thread -> thread.getName().equals("event loop");
        builder.getClass()
                .getMethod("nonBlockingThreadPredicate", Function.class)
                .invoke(builder, eventLoop);
        builder.getClass().getMethod("install").invoke(builder);
        return "installed";
    }

    /** What Mockito, BlockHound and JaCoCo each make of one call. */
    static String use() throws Exception {
        Service real = new Service();
        coverage();
        FutureTask<String> loop = new FutureTask<>(() -> {
            String answer = real.call();
            try {
                Thread.sleep(1);
                return answer + " slept";
            } catch (Error blocked) {
                return answer + " " + blocked.getClass().getSimpleName();
            }
        });
        new Thread(loop, "event loop").start();
        return loop.get() + " " + coverage().contains("Neighbours$Service") + " " + mock.call();
    }

    /** The classes that ran since the last time. */
    private static String coverage() throws ReflectiveOperationException {
        Object agent =
                Class.forName("org.jacoco.agent.rt.RT").getMethod("getAgent").invoke(null);
        byte[] data = (byte[]) Class.forName("org.jacoco.agent.rt.IAgent")
                .getMethod("getExecutionData", boolean.class)
                .invoke(agent, true);
        return new String(data, StandardCharsets.ISO_8859_1);
    }

    /** Has async-profiler take the JVM's sampler, and says whether it then sees allocation. */
    static boolean profile() throws ReflectiveOperationException {
        try {
            profiler("start,alloc=64k,live");
        } catch (InvocationTargetException refused) {
            return false;
        }
        Object[] kept = new Object[32 * 1024];
        for (int i = 0; i < kept.length; i++) {
            kept[i] = new double[126];
        }
        Steps.garbage = kept;
        boolean sees = profiler("stop,collapsed").contains("double[]");
        profiler("start,alloc=64k,live");
        return sees;
    }

    private static String profiler(String command) throws ReflectiveOperationException {
        Class<?> type = Class.forName("one.profiler.AsyncProfiler");
        return (String) type.getMethod("execute", String.class)
                .invoke(type.getMethod("getInstance").invoke(null), command);
    }
}
