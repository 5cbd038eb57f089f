<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tenantry</groupId>
    <artifactId>tenantry-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tenantry-inspect</artifactId>
  <description>What the commands and the console find out about a cluster, or about some manifests</description>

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
      <groupId>dev.tenantry</groupId>
      <artifactId>tenantry-model</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tenantry</groupId>
      <artifactId>tenantry-runtime</artifactId>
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
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.re2j</groupId>
      <artifactId>re2j</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-text</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tenantry</groupId>
      <artifactId>tenantry-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>${root}/schemas</directory>
        <targetPath>schemas</targetPath>
      </resource>
    </resources>
  </build>
</project>
