package io.shadowheap.agent.whatif;

/** Allocates until it is sent a line, keeping a quarter of it for 16 MiB. */
public final class Sessions {
    static volatile Object sink;

    private Sessions() {}

    public static void main(String[] args) throws Exception {
        Object[] ring = new Object[32 * 1024];
        System.out.println("running");
        while (System.in.available() == 0) {
            for (int i = 0; i < ring.length; i++) {
                ring[i] = new long[14];
                sink = new byte[368];
            }
            Thread.sleep(20);
        }
    }
}
