<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.shadowheap</groupId>
    <artifactId>shadowheap-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>simulator</artifactId>
  <name>shadowheap simulator</name>
  <description>HotSpot's generational collectors as a plain library: events in, statistics out.</description>

  <properties>
    <maven.compiler.release>${host.release}</maven.compiler.release>
    <maven.compiler.testRelease>25</maven.compiler.testRelease>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
      <version>3.2</version>
    </dependency>
  </dependencies>
</project>
