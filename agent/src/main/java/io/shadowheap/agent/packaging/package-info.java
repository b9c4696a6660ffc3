/** Builds shadowheap.jar; not shipped in it. Start with {@link JarAssembler}. */
@NullMarked
package io.shadowheap.agent.packaging;

import org.jspecify.annotations.NullMarked;
