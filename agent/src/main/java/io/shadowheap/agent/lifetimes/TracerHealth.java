package io.shadowheap.agent.lifetimes;

/** The tracer's own counts; {@link io.shadowheap.agent.view.Health} says what each is. */
public record TracerHealth(long followed, long held, long merged, long sweeps, long lateSweeps) {}
