package io.shadowheap.agent.isolation;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Replaces the system properties for JNA. Its own settings are kept here, so that the host neither sees
 * the ones that our JNA writes nor steers our JNA with those meant for its own.
 */
public final class PrivateProperties {
    private static final Map<String, String> VALUES = new ConcurrentHashMap<>();

    private PrivateProperties() {}

    public static @Nullable String getProperty(String key) {
        return key.startsWith("jna") || key.startsWith("jnidispatch") ? VALUES.get(key) : System.getProperty(key);
    }

    public static @Nullable String getProperty(String key, @Nullable String fallback) {
        String value = getProperty(key);
        return value == null ? fallback : value;
    }

    public static @Nullable String setProperty(String key, String value) {
        return VALUES.put(key, value);
    }

    public static boolean getBoolean(String key) {
        return Boolean.parseBoolean(getProperty(key));
    }
}
