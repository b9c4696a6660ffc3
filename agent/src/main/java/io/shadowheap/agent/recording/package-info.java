/**
 * The trace on disk, as docs/recordings.md describes it. {@link Recorder} writes it and {@link Recording} reads it.
 */
@NullMarked
package io.shadowheap.agent.recording;

import org.jspecify.annotations.NullMarked;
