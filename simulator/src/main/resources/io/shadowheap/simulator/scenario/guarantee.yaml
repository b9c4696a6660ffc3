title: The promotion guarantee, and a full collection
about: |
  A young collection may need room in old for all that is young. If old has less, the JVM still risks it as long
  as there is room for what collections usually promote. Failing that too, it runs a full collection: it marks all
  that is alive, and slides it to the bottom of old.

  Watch the 2nd collection take the risk, and the 3rd refuse it.
flags: -XX:+UseSerialGC -Xms22m -Xmx22m -Xmn10m
steps:
  - allocate: {name: january, size: 1300k, count: 4}
  - allocate: {size: 64k, count: 50}
  - say: The program keeps about 5 MiB from each Eden, in pieces too large for a survivor space.
  - allocate: {name: february, size: 1300k, count: 4}
  - allocate: {size: 64k, count: 50}
  - drop: january
  - allocate: {name: march, size: 1300k, count: 4}
  - allocate: {size: 64k, count: 50}
