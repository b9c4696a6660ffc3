/** Holds predictions against reruns with no agent. Start at {@link io.shadowheap.benchmarks.whatif.WhatIfCommand}. */
@NullMarked
package io.shadowheap.benchmarks.whatif;

import org.jspecify.annotations.NullMarked;
