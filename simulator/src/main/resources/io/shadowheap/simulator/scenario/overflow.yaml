title: "Survivor overflow: some are promoted and some stay"
about: |
  When more is alive than a survivor space holds, the collector does not promote it all. It decides object by
  object: one that does not fit goes to old, at any age, and a smaller one after it may still fit.

  Watch the batch split between the two, and the note slip into the room that is left. When the batch dies, the
  part in old stays there until a full collection. That is premature promotion.
flags: -XX:+UseSerialGC -Xms30m -Xmx30m
steps:
  - allocate: {name: batch, size: 300k, count: 8}
  - allocate: {name: note, size: 100k}
  - gc: young
  - drop: batch
  - gc: young
  - say: Old still holds 1.46 MiB of the dead batch.
  - gc: full
