/** JNI weak references, reached through JNA with no C of ours. Start with {@link WeakHandles}. */
@NullMarked
package io.shadowheap.agent.jni;

import org.jspecify.annotations.NullMarked;
