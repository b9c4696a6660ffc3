title: The heap's layout, and where objects are born
about: |
  By default the young generation is a third of the heap and old is the rest (1:2, from NewRatio=2). Young is Eden
  and two survivor spaces (8:1:1, from SurvivorRatio=8).

  Watch the sizes at the top of each run, and see that every object is born in Eden. The same program collects
  sooner or later as the flags make Eden smaller or larger.
label: The defaults
flags: -XX:+UseSerialGC -Xms30m -Xmx30m
steps:
  - allocate: {name: order, size: 100k}
  - allocate: {size: 1k, count: 10000}
compare:
  - label: Young as large as old
    flags: -XX:NewRatio=1
  - label: A smaller young with larger survivors
    flags: -Xmn8m -XX:SurvivorRatio=2
