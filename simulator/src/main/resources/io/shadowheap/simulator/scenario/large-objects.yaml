title: Large objects and PretenureSizeThreshold
about: |
  Copying a large object is costly, and one larger than Eden cannot be young at all, so it is born in old.
  PretenureSizeThreshold, which is off by default, sends smaller ones there too. Only Serial and CMS use it, and
  only for objects that do not fit in the thread's TLAB.

  Watch where the image is born in each run. Without the flag it is born in Eden, and reaches old only because no
  survivor space can hold it.
label: With PretenureSizeThreshold=3m
flags: -XX:+UseSerialGC -Xms30m -Xmx30m -XX:PretenureSizeThreshold=3m
steps:
  - allocate: {name: thumbnail, size: 400k}
  - allocate: {name: image, size: 4m}
  - allocate: {name: video, size: 9m}
  - gc: young
compare:
  - label: Without it
    flags: -XX:PretenureSizeThreshold=0
