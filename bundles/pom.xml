<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.rbfkit</groupId>
    <artifactId>rbfkit-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>rbfkit-bundles</artifactId>
  <packaging>pom</packaging>
  <name>rbfkit bundles</name>
  <description>The parent of every OSGi bundle. A module adds its own instructions in a bnd.bnd file.</description>

  <modules>
    <module>ejml</module>
    <module>model</module>
    <module>simd</module>
    <module>api</module>
    <module>runtime</module>
    <module>store</module>
    <module>datasets</module>
    <module>xlsx</module>
    <module>adapters-lms</module>
    <module>adapters-ekf</module>
    <module>rols</module>
    <module>ga</module>
    <module>krls</module>
    <module>auto</module>
    <module>series</module>
    <module>paper</module>
    <module>report</module>
    <module>export</module>
    <module>cli</module>
    <module>shell</module>
  </modules>

  <build>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <extensions>true</extensions>
        <executions>
          <execution>
            <id>jar</id>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
