<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tenantry</groupId>
    <artifactId>tenantry-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tenantry-server</artifactId>
  <description>The image: the commands that run in a cluster</description>

  <properties>
    <jib.skip>false</jib.skip>
    <!-- image/build puts the flags of its cache here. This one does nothing. -->
    <image.cache>-Dtenantry.cache=none</image.cache>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tenantry</groupId>
      <artifactId>tenantry-common</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tenantry</groupId>
      <artifactId>tenantry-operator</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tenantry</groupId>
      <artifactId>tenantry-gateway</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tenantry</groupId>
      <artifactId>tenantry-console</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>com.google.cloud.tools</groupId>
        <artifactId>jib-maven-plugin</artifactId>
        <configuration>
          <skip>${jib.skip}</skip>
          <from>
            <image>eclipse-temurin:25-jre</image>
          </from>
          <to>
            <image>tenantry:${project.version}</image>
          </to>
          <outputPaths>
            <tar>${root}/target/jib-image.tar</tar>
          </outputPaths>
          <containerizingMode>packaged</containerizingMode>
          <container>
            <mainClass>dev.tenantry.server.ServerMain</mainClass>
            <user>65532:65532</user>
            <format>Docker</format>
            <jvmFlags>
              <jvmFlag>-XX:+UseSerialGC</jvmFlag>
              <jvmFlag>-XX:TieredStopAtLevel=1</jvmFlag>
              <!-- The heap stays close to what the caches hold. -->
              <jvmFlag>-Xms24m</jvmFlag>
              <jvmFlag>-XX:NewSize=8m</jvmFlag>
              <jvmFlag>-XX:MaxNewSize=16m</jvmFlag>
              <jvmFlag>-XX:MinHeapFreeRatio=20</jvmFlag>
              <jvmFlag>-XX:MaxRAMPercentage=60</jvmFlag>
              <jvmFlag>-XX:+ExitOnOutOfMemoryError</jvmFlag>
              <jvmFlag>-XX:-UsePerfData</jvmFlag>
              <jvmFlag>${image.cache}</jvmFlag>
              <jvmFlag>--enable-native-access=ALL-UNNAMED</jvmFlag>
            </jvmFlags>
          </container>
        </configuration>
        <executions>
          <!-- For ImageIT: the same layers and entry point on an empty base, which needs no registry. -->
          <execution>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>buildTar</goal>
            </goals>
            <configuration>
              <from>
                <image>scratch</image>
              </from>
              <outputPaths>
                <tar>${root}/target/image-without-base.tar</tar>
              </outputPaths>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
