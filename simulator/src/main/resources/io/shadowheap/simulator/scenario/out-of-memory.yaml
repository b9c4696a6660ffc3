title: "Running out: the heap, PermGen and Metaspace"
about: |
  The heap runs out when even a full collection cannot make room. Classes live elsewhere, in the method area: up
  to JDK 7 that was PermGen, of a fixed size, and since then it is Metaspace, native memory that grows until
  MaxMetaspaceSize, if one is set.

  Watch the JVM's last tries in the first run. In the others, a dropped class loader is unloaded and a leaked one
  is not, and memory runs out while the heap is empty.
label: The heap
flags: -XX:+UseSerialGC -Xms30m -Xmx30m
steps:
  - allocate: {name: leak, size: 2500k, count: 20}
compare:
  - label: PermGen, on JDK 7
    jdk: 7
    flags: -XX:MaxPermSize=32m
    steps: &redeploy
      - load: {loader: version 1, classes: 4000, size: 4k}
      - drop: version 1
      - load: {loader: version 2, classes: 4000, size: 4k}
      - say: Something still refers to version 2, so its classes stay.
      - load: {loader: version 3, classes: 5000, size: 4k}
  - label: Metaspace, with a limit
    flags: -XX:MaxMetaspaceSize=32m
    steps: *redeploy
  - label: Metaspace, without
    steps: *redeploy
