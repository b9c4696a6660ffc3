package io.shadowheap.agent.harm;

import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** The template of a host's generated classes. */
public final class Generated00000 implements IntConsumer {
    static volatile Object kept;

    @Override
    public void accept(int times) {
        kept = new Generated00000[2000];
        for (int i = 1; i < times; i++) {
            Supplier<Object> lambda = () -> new Generated00000[2000];
            kept = lambda.get();
        }
    }
}
