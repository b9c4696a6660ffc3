package io.shadowheap.agent.capture.sites;

/** Why a class or a method was left without some hook. The names, in lower case, are what users see. */
enum Skip {
    /** A class that the bundled parser cannot read, such as one from a newer Java. */
    UNREADABLE_CLASS,
    /** A class whose constant pool has no room for the hook's names. */
    CONSTANT_POOL_FULL,
    /** A class whose loader does not pass on the hook. */
    HOOK_NOT_VISIBLE,
    /** A loaded class that the JVM would not retransform. */
    RETRANSFORM_REFUSED,
    /** A class that loaded while the thread was out of stack or heap. */
    OUT_OF_RESOURCES,
    /** A method that would grow past 65,535 bytes. */
    METHOD_TOO_LARGE,
    /** A method that would grow past the size that the JIT compiles. */
    JIT_SIZE_LIMIT,
    /** A method that drops a new object, or keeps it only in a local; its other sites are hooked. */
    OBJECT_NOT_ON_STACK
}
