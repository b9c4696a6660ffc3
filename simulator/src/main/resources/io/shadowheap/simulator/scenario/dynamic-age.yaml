title: The dynamic age rule, in both forms that are taught
about: |
  Objects can be promoted long before the maximum age. Many books say that this happens when one age alone fills
  over half a survivor space. HotSpot sums the ages from 1 upwards, and lowers the threshold to the age at which
  the sum passes half (TargetSurvivorRatio).

  Three objects of 200 KiB each get a different age. None alone passes 512 KiB, but together they do. Watch the
  4th collection: HotSpot promotes the oldest, and the other rule promotes nothing.
label: The ages summed, as in HotSpot
flags: -XX:+UseSerialGC -Xms30m -Xmx30m
steps:
  - allocate: {name: first, size: 200k}
  - gc: young
  - allocate: {name: second, size: 200k}
  - gc: young
  - allocate: {name: third, size: 200k}
  - gc: young
  - gc: young
compare:
  - label: One age alone, as often taught
    age-rule: single
