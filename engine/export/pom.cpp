#include "engine/export/pom.h"

#include <array>

namespace duel {
namespace {

struct Artifact {
    const char* group;
    const char* name;
    const char* version;
};

/// Maven Central's releases of what Debian 12 ships, so that the project builds from either. Hamcrest comes before the
/// older one that JUnit 4 brings, and Byte Buddy is named because Mockito's own predates Java 17.
constexpr std::array testArtifacts{
    Artifact{"org.hamcrest", "hamcrest", "2.2"},
    Artifact{"junit", "junit", "4.13.2"},
    Artifact{"org.junit.jupiter", "junit-jupiter", "5.9.2"},
    Artifact{"org.junit.vintage", "junit-vintage-engine", "5.9.2"},
    Artifact{"org.assertj", "assertj-core", "3.14.0"},
    Artifact{"org.mockito", "mockito-core", "2.23.0"},
    Artifact{"net.bytebuddy", "byte-buddy", "1.12.21"},
};

constexpr auto dependencyXml = R"(    <dependency>
      <groupId>%1</groupId>
      <artifactId>%2</artifactId>
      <version>%3</version>
      <scope>test</scope>
    </dependency>
)";

constexpr auto projectXml = R"(<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>mutantduel</groupId>
  <artifactId>game</artifactId>
  <version>1.0</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <surefire.version>2.22.2</surefire.version>
  </properties>

  <dependencies>
%1  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.10.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>${surefire.version}</version>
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

  <profiles>
    <profile>
      <!-- For a copy of Debian's repository, whose Surefire is not on Maven Central. -->
      <id>debian</id>
      <activation>
        <file>
          <exists>${maven.repo.local}/org/apache/maven/plugins/maven-surefire-plugin/2.22.3/maven-surefire-plugin-2.22.3.jar</exists>
        </file>
      </activation>
      <properties>
        <surefire.version>2.22.3</surefire.version>
        <!-- That build idles for ten seconds after each JVM, so let several idle at once. -->
        <forkCount>8</forkCount>
      </properties>
    </profile>
  </profiles>
</project>
)";

} // namespace

QString mavenPom() {
    QString dependencies;
    for (const Artifact& artifact : testArtifacts)
        dependencies += QString(dependencyXml).arg(artifact.group, artifact.name, artifact.version);
    return QString(projectXml).arg(dependencies);
}

} // namespace duel
