<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.kohort</groupId>
    <artifactId>kohort</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>kohort-cpu</artifactId>
  <description>The two CPU backends: the scalar reference and the vectorised one.</description>

  <dependencies>
    <dependency>
      <groupId>org.kohort</groupId>
      <artifactId>kohort-compute</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <arg>--add-modules=jdk.incubator.vector</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <!-- Panels follow the vector width, so the tests also run at AVX2's and NEON's, and with none. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <kohort.cpu.vectors>always</kohort.cpu.vectors>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <id>default-test</id>
            <configuration>
              <excludedGroups>no-vector-module</excludedGroups>
            </configuration>
          </execution>
          <execution>
            <id>256-bit</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <argLine>${test.jvm.flags} -XX:MaxVectorSize=32</argLine>
              <excludedGroups>no-vector-module</excludedGroups>
            </configuration>
          </execution>
          <execution>
            <id>128-bit</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <argLine>${test.jvm.flags} -XX:MaxVectorSize=16</argLine>
              <excludedGroups>no-vector-module</excludedGroups>
            </configuration>
          </execution>
          <execution>
            <id>no-vector-module</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <argLine combine.self="override"/>
              <groups>no-vector-module</groups>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
