title: References from old to young, the card table, and nepotism
about: |
  An old object may be all that refers to a young one. To find such references without reading all of old, each
  store marks its 512 bytes of the heap, a card, as dirty. A young collection scans only the dirty cards.

  It cannot tell whether the old object is itself alive. Watch the dead queue keep its items alive, and even get
  them promoted. That is nepotism, and only a collection of old ends it.
flags: -XX:+UseSerialGC -Xms30m -Xmx30m -XX:MaxTenuringThreshold=2 -XX:MarkSweepDeadRatio=0
steps:
  - allocate: {name: queue, size: 4k}
  - gc: full
  - allocate: {name: items, size: 100k, count: 4}
  - link: {from: queue, to: items}
  - drop: items
  - say: Only the queue, in old, refers to the items now.
  - gc: young
  - drop: queue
  - say: The queue is dead, and so are the items. A young collection cannot see that.
  - gc: young
  - gc: young
  - gc: full
