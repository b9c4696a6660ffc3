package io.shadowheap.demo;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The shop's customers: a steady stream, and every so often a sale that brings a rush of new ones. */
public final class Traffic {
    private static final int TICK_MILLIS = 50;
    private static final int TICKS_PER_SECOND = 1000 / TICK_MILLIS;
    private static final int REQUESTS_PER_TICK = 30;
    private static final int SALE_EVERY_SECONDS = 14;
    private static final int SALE_SECONDS = 5;
    private static final double NEW_VISITORS = 0.02;
    private static final double NEW_VISITORS_IN_A_SALE = 0.55;
    private static final int EXPORT_EVERY_SECONDS = 15;

    private final SplittableRandom random = new SplittableRandom(7470);
    private final Shop shop = new Shop(Runtime.getRuntime().maxMemory());
    private long visitors;

    private Traffic() {}

    /** Runs for this long, or until stdin closes: that is how the end of the parent process shows. */
    public static void run(long seconds) {
        Thread stdin = new Thread(Traffic::drainStdin, "shop-stdin");
        stdin.setDaemon(true);
        stdin.start();
        Traffic traffic = new Traffic();
        long startNanos = System.nanoTime();
        for (long tick = 0; stdin.isAlive(); tick++) {
            long tickNanos = System.nanoTime();
            if (TimeUnit.NANOSECONDS.toSeconds(tickNanos - startNanos) >= seconds) {
                return;
            }
            traffic.send(tick);
            LockSupport.parkNanos(tickNanos + TimeUnit.MILLISECONDS.toNanos(TICK_MILLIS) - System.nanoTime());
        }
    }

    private void send(long tick) {
        boolean sale = tick / TICKS_PER_SECOND % SALE_EVERY_SECONDS >= SALE_EVERY_SECONDS - SALE_SECONDS;
        for (int i = 0; i < REQUESTS_PER_TICK; i++) {
            if (random.nextDouble() < (sale ? NEW_VISITORS_IN_A_SALE : NEW_VISITORS)) {
                visitors++;
            }
            // The latest visitors are the ones still clicking.
            long visitor = visitors - random.nextInt(8);
            shop.handle(new Request(tick * TICK_MILLIS, visitor, random.nextInt(Catalog.CATEGORIES), i % 10 == 0));
        }
        if ((tick + 1) % (EXPORT_EVERY_SECONDS * TICKS_PER_SECOND) == 0) {
            shop.exportPriceList();
        }
    }

    private static void drainStdin() {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
