/** Checks a scenario's story against a real JVM that makes the same allocations. Start with {@link Verifier}. */
@NullMarked
package io.shadowheap.agent.verify;

import org.jspecify.annotations.NullMarked;
