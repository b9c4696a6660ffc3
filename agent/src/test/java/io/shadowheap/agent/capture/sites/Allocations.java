package io.shadowheap.agent.capture.sites;

import com.sun.management.ThreadMXBean;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Allocates in each way that there is, and reports the capture's count beside the JVM's. */
public final class Allocations implements Cloneable {
    /** With -Xbatch, enough for C2 to have compiled a way: it takes a method at 15,000 calls at the latest. */
    private static final int WARM_UP_CALLS = 30_000;

    private static final int MEASURED_CALLS = 2000;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final MethodHandle CONSTRUCTOR = constructorHandle();

    static volatile Object sink;

    private interface Way {
        Object allocate(int i) throws Throwable;
    }

    private record Pair(int first, Object second) {}

    public static void main(String[] args) throws Throwable {
        Map<String, Way> ways = ways();
        SitesCapture capture = new Census().start(64 * 1024);
        ways.putAll(waysInHiddenClasses());
        for (Map.Entry<String, Way> way : ways.entrySet()) {
            run(way.getValue(), 200);
            Bench.report(way.getKey() + ", warming", measure(capture, way.getValue(), WARM_UP_CALLS));
            Bench.report(way.getKey() + ", compiled", measure(capture, way.getValue(), MEASURED_CALLS));
        }
    }

    @SuppressWarnings("UnnecessaryStringBuilder") // It is one of the ways.
    private static Map<String, Way> ways() throws Exception {
        Object[] objects = new String[9];
        char[] wide = "żółw and tortoise".toCharArray();
        BigInteger big = BigInteger.TEN.pow(90);
        BigInteger other = big.add(BigInteger.ONE);
        Allocations original = new Allocations();
        Constructor<Token> constructor = Token.class.getConstructor();
        Map<String, Way> ways = new LinkedHashMap<>();
        ways.put("new", i -> new Pair(i, new Object()));
        ways.put("local object", i -> new Pair(i, objects).second());
        ways.put("arrays", i -> new Object[] {new byte[i & 63], new long[i & 7], new int[2][3], new char[2][]});
        ways.put("clone", i -> new Pair(wide.clone().length + objects.clone().length, original.clone()));
        ways.put(
                "copyOf",
                i -> List.of(Arrays.copyOf(objects, 12), Arrays.copyOfRange(objects, 1, 4), Arrays.copyOf(wide, 17)));
        ways.put(
                "reflection",
                i -> List.of(
                        constructor.newInstance(),
                        Array.newInstance(String.class, 5),
                        Array.newInstance(int.class, 2, 2)));
        ways.put("method handle", i -> (Token) CONSTRUCTOR.invokeExact());
        ways.put("lambda", i -> (Supplier<Object>) () -> objects[i]);
        ways.put("boxing", i -> List.of(i + 1000, (double) i, i + 1000L));
        ways.put("UTF-16 string", i -> new String(wide).substring(1).toUpperCase(Locale.ROOT));
        ways.put(
                "StringBuilder",
                i -> new StringBuilder().append("order ").append(i).append(wide).toString());
        ways.put("BigInteger", i -> big.multiply(other).add(big.multiply(big)));
        ways.put("exception", i -> new IllegalStateException("made, not thrown"));
        ways.put("stream", i -> Stream.of(i, i + 1, i + 2).map(String::valueOf).toList());
        return ways;
    }

    /** A hidden class can be hooked only as it is defined. */
    @SuppressWarnings("unchecked")
    private static Map<String, Way> waysInHiddenClasses() throws Exception {
        IntFunction<Object> concatenation = Class.forName("Concatenation")
                .asSubclass(IntFunction.class)
                .getConstructor()
                .newInstance();
        Supplier<Object> reference = Token::new;
        return Map.of("concatenation", concatenation::apply, "constructor reference", i -> reference.get());
    }

    private static String measure(SitesCapture capture, Way way, int calls) throws Throwable {
        long counted = -capture.countedBytes();
        long real = -THREADS.getCurrentThreadAllocatedBytes();
        run(way, calls);
        real += THREADS.getCurrentThreadAllocatedBytes();
        counted += capture.countedBytes();
        return counted + " " + real;
    }

    private static void run(Way way, int calls) throws Throwable {
        for (int i = 0; i < calls; i++) {
            sink = way.allocate(i);
        }
    }

    private static MethodHandle constructorHandle() {
        try {
            return MethodHandles.lookup().findConstructor(Token.class, MethodType.methodType(void.class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("no constructor", e);
        }
    }
}
