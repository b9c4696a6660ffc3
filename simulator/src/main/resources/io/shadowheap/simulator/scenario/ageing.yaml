title: Ageing, and promotion at MaxTenuringThreshold
about: |
  Each copy adds one to an object's age. A collection that finds it at the threshold promotes it to old instead.
  The default is 15, so the 16th collection promotes. Here it is 3, so the 4th does.

  Watch the cache grow older, and the visitor die before it gets there.
flags: -XX:+UseSerialGC -Xms30m -Xmx30m -XX:MaxTenuringThreshold=3
steps:
  - allocate: {name: cache, size: 256k}
  - gc: young
  - allocate: {name: visitor, size: 128k}
  - gc: young
  - gc: young
  - drop: visitor
  - gc: young
  - say: The cache is old now, and young collections no longer touch it.
  - gc: young
