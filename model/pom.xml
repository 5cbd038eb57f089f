<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tenantry</groupId>
    <artifactId>tenantry-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tenantry-model</artifactId>
  <description>Tenantry's rules and planners, as pure functions</description>

  <dependencies>
    <dependency>
      <groupId>dev.tenantry</groupId>
      <artifactId>tenantry-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tenantry</groupId>
      <artifactId>tenantry-common</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tenantry</groupId>
      <artifactId>tenantry-template</artifactId>
    </dependency>
    <dependency>
      <groupId>io.fabric8</groupId>
      <artifactId>kubernetes-client-api</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cel</groupId>
      <artifactId>cel</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.re2j</groupId>
      <artifactId>re2j</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tenantry</groupId>
      <artifactId>tenantry-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Changes the code in small ways, and reports the changes that no unit test notices. -->
    <profile>
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <configuration>
              <targetClasses>dev.tenantry.model.*</targetClasses>
              <targetTests>dev.tenantry.*Test</targetTests>
              <jvmArgs>-Dtenantry.home=${root},-XX:TieredStopAtLevel=1</jvmArgs>
              <threads>2</threads>
              <outputFormats>HTML,CSV</outputFormats>
            </configuration>
            <executions>
              <execution>
                <phase>test</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
