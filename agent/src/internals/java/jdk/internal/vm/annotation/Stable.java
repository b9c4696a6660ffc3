package jdk.internal.vm.annotation;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Lets the JIT fold a field once it is set. HotSpot goes by the name, so this stays out of the jar. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Stable {}
