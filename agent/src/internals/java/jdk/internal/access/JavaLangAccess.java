package jdk.internal.access;

import org.jspecify.annotations.NullMarked;

/** See {@link SharedSecrets}. */
@NullMarked
public interface JavaLangAccess {
    void registerShutdownHook(int slot, boolean duringShutdown, Runnable hook);
}
