<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.merit</groupId>
    <artifactId>merit</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>merit-report</artifactId>
  <description>Results as text, JSON, CSV, SVG and HTML</description>

  <properties>
    <jte.package>org.merit.report.page.templates</jte.package>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.merit</groupId>
      <artifactId>merit-io</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>gg.jte</groupId>
      <artifactId>jte-runtime</artifactId>
      <version>${jte.version}</version>
    </dependency>
    <dependency>
      <groupId>org.merit</groupId>
      <artifactId>merit-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>gg.jte</groupId>
        <artifactId>jte-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
