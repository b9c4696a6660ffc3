title: A minor collection copies, and From and To swap
about: |
  A young collection never looks at garbage. It copies what is alive in Eden and in From into To, and then
  declares both empty. From and To swap names, so one survivor space is always empty.

  Watch the survivors go from S1 to S0 and back, and how little is copied for each 8 MiB that is freed.
flags: -XX:+UseSerialGC -Xms30m -Xmx30m
steps:
  - allocate: {name: session, size: 200k}
  - allocate: {name: request, size: 100k}
  - allocate: {size: 1k, count: 8500}
  - say: The request is done, so the next collection copies only the session, out of the other survivor space.
  - drop: request
  - allocate: {size: 1k, count: 8000}
  - allocate: {name: reply, size: 50k}
  - allocate: {size: 1k, count: 8000}
