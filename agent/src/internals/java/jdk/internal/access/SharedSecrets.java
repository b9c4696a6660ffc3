package jdk.internal.access;

import org.jspecify.annotations.NullMarked;

/** The part of the JDK's class that the agent calls. It is for the compiler only, and stays out of the jar. */
@NullMarked
public final class SharedSecrets {
    private SharedSecrets() {}

    public static native JavaLangAccess getJavaLangAccess();
}
