#include "engine/export/pom.h"

#include "library_versions.h"

#include <array>

namespace duel {
namespace {

struct Artifact {
    const char* group;
    const char* name;
    const char* version;
};

/// The libraries of the game's tests. Hamcrest comes first, to override the older version that JUnit 4 depends on.
constexpr std::array testArtifacts{
    Artifact{"org.hamcrest", "hamcrest", DUEL_VERSION_HAMCREST},
    Artifact{"junit", "junit", DUEL_VERSION_JUNIT4},
    Artifact{"org.junit.jupiter", "junit-jupiter", DUEL_VERSION_JUNIT},
    Artifact{"org.junit.vintage", "junit-vintage-engine", DUEL_VERSION_JUNIT},
    Artifact{"org.junit.platform", "junit-platform-suite-api", DUEL_VERSION_JUNIT},
    Artifact{"org.mockito", "mockito-core", DUEL_VERSION_MOCKITO},
    Artifact{"org.mockito", "mockito-junit-jupiter", DUEL_VERSION_MOCKITO},
    Artifact{"org.assertj", "assertj-core", DUEL_VERSION_ASSERTJ},
    Artifact{"com.google.truth", "truth", DUEL_VERSION_TRUTH},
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
    <maven.compiler.release>%2</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
%1  </dependencies>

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
)";

} // namespace

QString mavenPom(int java) {
    QString dependencies;
    for (const Artifact& artifact : testArtifacts)
        dependencies += QString(dependencyXml).arg(artifact.group, artifact.name, artifact.version);
    return QString(projectXml).arg(dependencies, QString::number(java));
}

} // namespace duel
