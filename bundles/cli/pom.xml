<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.rbfkit</groupId>
    <artifactId>rbfkit-bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>rbfkit-cli</artifactId>
  <name>rbfkit cli</name>
  <description>The command line</description>

  <dependencies>
    <dependency>
      <groupId>org.rbfkit</groupId>
      <artifactId>rbfkit-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.rbfkit</groupId>
      <artifactId>rbfkit-datasets</artifactId>
    </dependency>
    <dependency>
      <groupId>org.rbfkit</groupId>
      <artifactId>rbfkit-paper</artifactId>
    </dependency>
    <dependency>
      <groupId>org.rbfkit</groupId>
      <artifactId>rbfkit-series</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.rbfkit</groupId>
      <artifactId>rbfkit-export</artifactId>
    </dependency>
    <dependency>
      <groupId>org.rbfkit</groupId>
      <artifactId>rbfkit-report</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
    </resources>
  </build>
</project>
