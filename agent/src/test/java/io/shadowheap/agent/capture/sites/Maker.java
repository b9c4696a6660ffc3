package io.shadowheap.agent.capture.sites;

/** Makes one {@code short[]}, and needs no class but Object and Runnable. */
public final class Maker implements Runnable {
    public Object made;

    @Override
    public void run() {
        made = new short[1];
    }
}
