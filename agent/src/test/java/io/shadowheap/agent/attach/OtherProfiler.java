package io.shadowheap.agent.attach;

import io.shadowheap.agent.jni.HeapSampler;

/** Runs in a host, as another tool that wants the JVM's allocation sampler. */
public final class OtherProfiler {
    private OtherProfiler() {}

    public static String answer() {
        HeapSampler sampler = HeapSampler.get();
        if (!sampler.acquire()) {
            return "taken";
        }
        sampler.release();
        return "free";
    }
}
