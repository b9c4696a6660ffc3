/** The only classes that the host can see: they load the rest privately. Start with {@link Launcher}. */
@NullMarked
package io.shadowheap.launcher;

import org.jspecify.annotations.NullMarked;
