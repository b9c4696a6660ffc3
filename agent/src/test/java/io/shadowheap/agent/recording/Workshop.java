package io.shadowheap.agent.recording;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** A host that does fixed work for each line of its input. */
public final class Workshop {
    /** Arrays of twice the tests' sampling interval are nearly all sampled, so their sum varies far less than diff allows. */
    private static final int PAGES_AT_ONCE = 40;

    static final Object[] SHELF = new Object[40_000];
    private static final List<byte[]> LEAK = new ArrayList<>();
    static volatile Object sink;
    private static long sum;

    private record Point(long x, long y) {}

    private Workshop() {}

    public static void main(String[] args) throws Exception {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            if (line.equals("leak")) {
                leak();
            } else {
                work(Integer.parseInt(line));
            }
            System.out.println("done " + line);
        }
    }

    private static void leak() {
        for (int i = 0; i < 4000; i++) {
            LEAK.add(new byte[10_000]);
        }
    }

    private static void work(int pageBytes) {
        for (int i = 0; i < 400_000; i++) {
            if (i % PAGES_AT_ONCE == 0) {
                render(PAGES_AT_ONCE * pageBytes);
            }
            SHELF[i % SHELF.length] = new long[16];
            sink = new int[100];
            for (int j = 0; j < 10; j++) {
                measure(j);
            }
        }
    }

    private static void render(int bytes) {
        sink = new byte[bytes - 16];
    }

    private static void measure(long x) {
        Point point = new Point(x, sum);
        sum = point.x() + point.y();
    }
}
