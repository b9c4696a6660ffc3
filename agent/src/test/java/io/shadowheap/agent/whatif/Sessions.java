package io.shadowheap.agent.whatif;

/**
 * Allocates until it is sent a line, keeping a quarter of it for 16 MiB. Given an argument it waits for an empty line
 * after 256 MiB, before old has filled.
 */
public final class Sessions {
    static volatile Object sink;

    private Sessions() {}

    public static void main(String[] args) throws Exception {
        Object[] ring = new Object[32 * 1024];
        System.out.println("running");
        for (int round = 0; System.in.available() == 0; round++) {
            for (int i = 0; i < ring.length; i++) {
                ring[i] = new long[14];
                sink = new byte[368];
            }
            Thread.sleep(20);
            if (round == 15 && args.length > 0) {
                System.out.println("paused");
                System.in.read();
            }
        }
    }
}
