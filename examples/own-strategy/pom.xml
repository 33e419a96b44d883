<?xml version="1.0" encoding="UTF-8"?>
<!-- A project of its own, with no parent: copy this folder to start a strategy. -->
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>ran-huber</artifactId>
  <version>1.0.0-SNAPSHOT</version>

  <properties>
    <rbfkit.version>0.1.0-SNAPSHOT</rbfkit.version>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- -DexcludedGroups= adds the laws that take hundreds of thousands of rows. -->
    <excludedGroups>slow</excludedGroups>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.rbfkit</groupId>
      <artifactId>rbfkit-model</artifactId>
      <version>${rbfkit.version}</version>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.service.component.annotations</artifactId>
      <version>1.5.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.rbfkit</groupId>
      <artifactId>rbfkit-laws</artifactId>
      <version>${rbfkit.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
      </plugin>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <version>7.4.0</version>
        <extensions>true</extensions>
        <executions>
          <execution>
            <id>jar</id>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <bnd>Import-Package: !org.jspecify.*, *</bnd>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
