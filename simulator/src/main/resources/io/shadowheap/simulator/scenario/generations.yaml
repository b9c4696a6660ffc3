title: "Why generations: the same program with one space and with two"
about: |
  A collection's work follows what is alive, not what is dead. Most objects die young, and those that do not tend
  to live long. This program keeps 12 MiB for good, and makes 100 MiB that mostly dies at once.

  Compare the traced bytes at the end. With one space, every collection marks the same 12 MiB again. With two
  generations, they are copied once or twice and then left alone.
label: Two generations
flags: -XX:+UseSerialGC -Xms36m -Xmx36m -Xmn10m
steps:
  - allocate: {name: catalogue, size: 4k, count: 3072}
  - mix:
      total: 100m
      of:
        - {size: 512, count: 95}
        - {size: 512, count: 5, lifetime: 2m}
compare:
  - label: One space
    generations: 1
