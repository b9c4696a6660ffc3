/**
 * Counts every allocation by putting a call after each instruction that makes an object. Start with
 * {@link SitesCapture}.
 *
 * <p>This code runs while the JVM loads and links classes, so it uses no lambda, stream or record method: linking one
 * would load the very classes that are being rewritten.
 */
@NullMarked
package io.shadowheap.agent.capture.sites;

import org.jspecify.annotations.NullMarked;
