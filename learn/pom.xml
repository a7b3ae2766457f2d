<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.merit</groupId>
    <artifactId>merit</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>merit-learn</artifactId>
  <description>Models fitted to data</description>

  <dependencies>
    <dependency>
      <groupId>org.merit</groupId>
      <artifactId>merit-stats</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tw.edu.ntu.csie</groupId>
      <artifactId>libsvm</artifactId>
      <version>3.35</version>
    </dependency>
  </dependencies>
</project>
