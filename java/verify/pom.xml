<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.kohort</groupId>
    <artifactId>kohort</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>kohort-verify</artifactId>
  <description>Checks on the device at hand that a backend gives the reference results.</description>

  <dependencies>
    <dependency>
      <groupId>org.kohort</groupId>
      <artifactId>kohort-learn</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
