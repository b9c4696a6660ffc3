package io.shadowheap.agent.capture.sites;

import io.shadowheap.agent.capture.SampleSink;
import io.shadowheap.agent.support.Notices;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Runs the capture alone, with no sampling, server or model behind it, and notes what it offers. */
final class Census implements SampleSink {
    private final List<Object> offered = new ArrayList<>();
    private volatile Thread watched;

    SitesCapture start(long intervalBytes) {
        return SitesCapture.start(Bench.instrumentation(), this, intervalBytes, new Notices(System.err));
    }

    /** How many objects of this class are offered while the job runs. */
    long count(Class<?> type, Callable<?> job) throws Exception {
        offered.clear();
        watched = Thread.currentThread();
        try {
            job.call();
        } finally {
            watched = null;
        }
        return offered.stream().filter(type::isInstance).count();
    }

    @Override
    public void offer(Object object, long sizeBytes, double weightBytes) {
        if (Thread.currentThread() == watched) {
            offered.add(object);
        }
    }
}
