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

  <artifactId>kohort-opencl</artifactId>
  <description>The OpenCL backend, and the Aparapi search with a user's own metric.</description>

  <dependencies>
    <dependency>
      <groupId>org.kohort</groupId>
      <artifactId>kohort-gpu</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jocl</groupId>
      <artifactId>jocl</artifactId>
      <version>2.0.6</version>
    </dependency>
    <!-- Only Aparapi's translator is used, so its 19 MB of natives stay out. -->
    <dependency>
      <groupId>com.aparapi</groupId>
      <artifactId>aparapi</artifactId>
      <version>3.0.2</version>
      <exclusions>
        <exclusion>
          <groupId>com.aparapi</groupId>
          <artifactId>aparapi-jni</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.scala-lang</groupId>
          <artifactId>scala-library</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../../kernels</directory>
        <targetPath>org/kohort/opencl</targetPath>
        <includes>
          <include>*.cu</include>
          <include>*.h</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
