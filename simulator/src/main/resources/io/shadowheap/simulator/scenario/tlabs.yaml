title: "TLABs: each thread's own piece of Eden"
about: |
  A thread takes a buffer from Eden (a TLAB) and fills it without a lock. When an object does not fit, the thread
  either throws the rest away and refills or, if too much is left, puts that one object outside.

  Watch each thread's refills and waste. The idle thread wastes nearly all of its TLAB, so it gets smaller ones.
  The uploader's objects often go outside. Without TLABs nothing is wasted, but threads contend for every object.
label: With TLABs
flags: -XX:+UseSerialGC -Xms30m -Xmx30m
steps:
  - allocate: {name: settings, size: 64k, thread: idle}
  - mix:
      total: 26m
      of:
        - {size: 200, count: 1000, thread: busy}
        - {size: 50k, thread: uploader}
        - {size: 32, thread: idle}
compare:
  - label: Without
    flags: -XX:-UseTLAB
