package io.shadowheap.agent.attach;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.Executable;
import java.lang.reflect.Parameter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A service that is running already. It obeys commands on stdin, and answers each on stdout with its number. */
public final class RunningHost {
    static final int EXIT_CODE = 7;
    static final int EARLY_BYTES = 24 << 20;
    static final int LATE_BYTES = 16 << 20;

    static final List<byte[]> early = new ArrayList<>();
    static final List<byte[]> late = new ArrayList<>();
    static volatile Object garbage;

    private RunningHost() {}

    public static void main(String[] args) throws Exception {
        keep(early, EARLY_BYTES);
        System.out.println("ready");
        var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        int number = 0;
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            System.out.println(obey(line) + " #" + ++number + ";");
        }
        System.exit(EXIT_CODE);
    }

    private static Object obey(String command) throws Exception {
        switch (command) {
            case "loop" -> {
                Thread thread = new Thread(RunningHost::allocateForEver);
                thread.setDaemon(true);
                thread.start();
            }
            case "keep" -> keep(late, LATE_BYTES);
            case "churn" -> churn(200_000);
            case "drop" -> early.clear();
            case "gc" -> System.gc();
            case "surroundings" -> {
                var threads = Thread.getAllStackTraces().keySet().stream().map(Thread::getName);
                return threads.filter(name -> !name.equals("Attach Listener"))
                                .sorted()
                                .toList()
                        + new TreeMap<>(System.getProperties()).toString().replace('\n', ' ');
            }
            case "offset" -> {
                return offsetAfterAnAllocation();
            }
            case "names" -> {
                return names(Class.forName("Shop").getDeclaredMethods()[0])
                        + names(Class.forName("Order").getDeclaredConstructors()[0]);
            }
            default -> {
                return Class.forName(command).getMethod("answer").invoke(null);
            }
        }
        return "done";
    }

    private static void allocateForEver() {
        while (true) {
            for (int i = 0; i < 200; i++) {
                garbage = new long[126];
            }
            churn(200);
            LockSupport.parkNanos(10_000_000);
        }
    }

    private static void churn(int arrays) {
        for (int i = 0; i < arrays; i++) {
            garbage = new byte[1008];
        }
    }

    private static void keep(List<byte[]> list, int bytes) {
        for (int i = 0; i < bytes / 1024; i++) {
            list.add(new byte[1008]);
        }
    }

    /** A hook moves the instructions that follow it. */
    private static int offsetAfterAnAllocation() {
        garbage = new int[1];
        return StackWalker.getInstance()
                .walk(frames -> frames.findFirst().orElseThrow())
                .getByteCodeIndex();
    }

    private static String names(Executable executable) {
        return Stream.of(executable.getParameters())
                .map(Parameter::getName)
                .toList()
                .toString();
    }
}
