package io.shadowheap.agent.support;

import java.lang.instrument.Instrumentation;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Opens parts of the JDK to the agent's own class loader, and to nothing of the host's. */
public final class JdkInternals {
    private JdkInternals() {}

    /** Allows calls and deep reflection into the given packages of the module that holds {@code member}. */
    public static void open(Instrumentation instrumentation, Class<?> member, String... packages) {
        Map<String, Set<Module>> opens = new HashMap<>();
        for (String name : packages) {
            opens.put(name, Set.of(JdkInternals.class.getModule()));
        }
        instrumentation.redefineModule(member.getModule(), Set.of(), opens, opens, Set.of(), Map.of());
    }
}
