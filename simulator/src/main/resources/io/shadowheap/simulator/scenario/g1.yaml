title: "G1: regions, humongous objects, marking and mixed collections"
about: |
  G1 cuts the heap into equal regions, each of which is Eden, survivor, old or free. An object over half a region
  is humongous: it is born old, in whole regions of its own.

  Watch the frame take two regions for little more than one, and go at the next young collection. Then old passes
  45% of the heap, marking finds the half-dead regions, and mixed collections empty a few at a time.
flags: -XX:+UseG1GC -Xms32m -Xmx32m -Xmn8m -XX:G1HeapRegionSize=1m
steps:
  - allocate: {name: frame, size: 1100k}
  - allocate: {name: settings, size: 120k}
  - drop: frame
  - gc: young
  - repeat:
      times: 32
      steps:
        - allocate: {into: users, size: 120k}
        - allocate: {into: logs, size: 120k, count: 3}
  - gc: young
  - drop: logs
  - allocate: {size: 16k, count: 2700}
