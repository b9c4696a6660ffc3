package jdk.internal.vm.annotation;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Leaves a method out of stack traces. HotSpot goes by the name, so this stays out of the jar. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Hidden {}
