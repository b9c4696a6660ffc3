title: "The names: minor, major, mixed and full"
about: |
  A minor (young) collection takes Eden and the survivors. A major (old) one takes old alone, which only the
  concurrent cycles of CMS and G1 do; many people, and the JVM's own JMX beans, also call a full collection major.
  A mixed one is G1's: young, and some old regions. A full one takes everything, classes included.

  Watch which stop the world. Minor, mixed and full do, from start to end. A major cycle does only for short pauses.
flags: -XX:+UseG1GC -Xms32m -Xmx32m -Xmn8m -XX:G1HeapRegionSize=1m -XX:MaxTenuringThreshold=0
steps:
  - repeat:
      times: 16
      steps:
        - allocate: {into: kept, size: 80k}
        - allocate: {into: stale, size: 240k}
  - say: "Minor: young alone."
  - gc: young
  - drop: stale
  - say: "Major: a young pause starts it, and then old is marked while the program runs."
  - gc: old
  - gc: young
  - say: "Mixed: young, and the old regions with the most garbage."
  - gc: young
  - say: "Full: the whole heap in one pause."
  - gc: full
