title: "Escape analysis: what stays on the stack never reaches the heap"
about: |
  When the JIT compiler proves that an object never leaves its method, it makes no object at all, and keeps the
  fields in registers or on the stack. It does so only in hot code, and for arrays only up to 64 elements.

  Watch the same loop with and without it: no collection at all, against one for every 8 MiB.
label: With escape analysis
flags: -XX:+UseSerialGC -Xms30m -Xmx30m
steps:
  - allocate: {name: result, size: 100k}
  - allocate: {size: 32, count: 600000, escapes: false}
compare:
  - label: Without
    flags: -XX:-DoEscapeAnalysis
