title: "CMS: a concurrent collection of old, and its two failures"
about: |
  CMS (removed in JDK 14) marks and sweeps old while the program runs, and leaves young alone meanwhile. It moves
  nothing, so its free room ends up in gaps.

  Watch old's layout. In the first run there is room enough in all, but no gap fits a report: promotion fails. In
  the second the cycle is too slow, and old fills first: concurrent mode failure. Both end in the long, compacting
  pause that CMS is there to avoid.
label: Fragmentation and promotion failure
flags: -XX:+UseConcMarkSweepGC -Xms22m -Xmx22m -Xmn10m -XX:SurvivorRatio=8 -XX:MaxTenuringThreshold=0
steps:
  - repeat:
      times: 4
      steps:
        - repeat:
            times: 3
            steps:
              - allocate: {into: customers, size: 448k}
              - allocate: {into: carts, size: 448k}
        - gc: young
  - drop: carts
  - allocate: {name: index, size: 700k}
  - gc: young
  - allocate: {name: report, size: 1536k}
  - gc: young
compare:
  - label: Concurrent mode failure
    flags: -XX:CMSInitiatingOccupancyFraction=70
    cycle: 20m
    steps:
      - repeat:
          times: 3
          steps:
            - allocate: {name: orders, size: 512k, count: 9}
            - gc: young
