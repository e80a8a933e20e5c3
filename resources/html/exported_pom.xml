<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>mutantduel</groupId>
  <artifactId>game</artifactId>
  <version>1.0</version>

  <properties>
    <maven.compiler.release>{{java}}</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
{{#libraries}}
    <dependency>
      <groupId>{{group}}</groupId>
      <artifactId>{{name}}</artifactId>
      <version>{{version}}</version>
      <scope>test</scope>
    </dependency>
{{/libraries}}
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <!-- As in the game: a test class may have any name, and sees no static state left by another. -->
          <includes>
            <include>**/*.java</include>
          </includes>
          <excludes>
            <exclude>none</exclude>
          </excludes>
          <reuseForks>false</reuseForks>
          <argLine>-XX:-ShowCodeDetailsInExceptionMessages -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US -Duser.timezone=UTC</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
