package io.shadowheap.demo;

/** A visitor opens a category's page, and may buy the first thing on it. */
record Request(long atMillis, long visitor, int category, boolean buys) {}
