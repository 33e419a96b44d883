<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.rbfkit</groupId>
    <artifactId>rbfkit-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>rbfkit-distribution</artifactId>
  <packaging>pom</packaging>
  <name>rbfkit distribution</name>
  <description>The launcher and the bundles as an archive that runs without Maven</description>

  <properties>
    <launcher.files>${project.basedir}/../launcher/target/rbfkit</launcher.files>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.rbfkit</groupId>
      <artifactId>rbfkit-launcher</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>rbfkit-${project.version}</finalName>
    <plugins>
      <!-- An OSGi repository index, whose addresses are relative to the archive's top folder. -->
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-indexer-maven-plugin</artifactId>
        <version>7.1.0</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>local-index</goal>
            </goals>
            <configuration>
              <inputDir>${launcher.files}</inputDir>
              <baseFile>${launcher.files}</baseFile>
              <indexFiles>
                <include>bundles/*.jar</include>
                <include>shell/*.jar</include>
              </indexFiles>
              <outputFile>${project.build.directory}/index.xml</outputFile>
              <includeGzip>false</includeGzip>
              <indexName>rbfkit ${project.version}</indexName>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.8.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>src/main/assembly/archive.xml</descriptor>
              </descriptors>
              <appendAssemblyId>false</appendAssemblyId>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
