<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.rbfkit</groupId>
    <artifactId>rbfkit-bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>rbfkit-report</artifactId>
  <name>rbfkit report</name>
  <description>Self-contained HTML reports</description>

  <dependencies>
    <dependency>
      <groupId>org.rbfkit</groupId>
      <artifactId>rbfkit-model</artifactId>
    </dependency>
    <dependency>
      <groupId>org.rbfkit</groupId>
      <artifactId>rbfkit-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.rbfkit</groupId>
      <artifactId>rbfkit-series</artifactId>
    </dependency>
    <dependency>
      <groupId>org.rbfkit</groupId>
      <artifactId>rbfkit-paper</artifactId>
    </dependency>
    <dependency>
      <groupId>com.samskivert</groupId>
      <artifactId>jmustache</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>uplot</artifactId>
      <version>1.6.30</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The bundle carries the three files of uPlot that go into a page. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack-dependencies</goal>
            </goals>
            <configuration>
              <includeArtifactIds>uplot</includeArtifactIds>
              <includes>**/uPlot.iife.min.js,**/uPlot.min.css,**/LICENSE</includes>
              <outputDirectory>${project.build.outputDirectory}/org/rbfkit/report/page/uplot</outputDirectory>
              <fileMappers>
                <fileMapper implementation="org.codehaus.plexus.components.io.filemappers.FlattenFileMapper"/>
              </fileMappers>
              <overWriteReleases>true</overWriteReleases>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
