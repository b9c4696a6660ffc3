package jdk.internal.vm.annotation;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Keeps the JIT from inlining a method. HotSpot goes by the name, so this stays out of the jar. */
@Retention(RetentionPolicy.RUNTIME)
public @interface DontInline {}
