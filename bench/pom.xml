<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.merit</groupId>
    <artifactId>merit</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>merit-bench</artifactId>
  <description>Benchmarks beside the peers; never shipped</description>

  <properties>
    <javac.modules>jdk.incubator.vector</javac.modules>
    <!-- javac 17 always warns about an incubating module, so here it is .ci/run that fails on other warnings. -->
    <javac.strict>false</javac.strict>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.merit</groupId>
      <artifactId>merit-io</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.merit</groupId>
      <artifactId>merit-pet</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.merit</groupId>
      <artifactId>merit-reader</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>
</project>
