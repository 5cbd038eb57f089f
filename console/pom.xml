<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tenantry</groupId>
    <artifactId>tenantry-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tenantry-console</artifactId>
  <description>The web console. It has no rights of its own, and stores nothing</description>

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
      <artifactId>tenantry-model</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tenantry</groupId>
      <artifactId>tenantry-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tenantry</groupId>
      <artifactId>tenantry-inspect</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tenantry</groupId>
      <artifactId>tenantry-gateway</artifactId>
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
      <groupId>io.vertx</groupId>
      <artifactId>vertx-web</artifactId>
    </dependency>
    <dependency>
      <groupId>gg.jte</groupId>
      <artifactId>jte-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tenantry</groupId>
      <artifactId>tenantry-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>gg.jte</groupId>
        <artifactId>jte-maven-plugin</artifactId>
        <version>${jte.version}</version>
        <configuration>
          <sourceDirectory>${project.basedir}/src/main/jte</sourceDirectory>
          <contentType>Html</contentType>
          <trimControlStructures>true</trimControlStructures>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
