#include "engine/java/test_template.h"

#include <QRegularExpression>

#include <algorithm>

namespace duel {

TestTemplate testTemplate(const Subject& subject, const TestLimits& limits) {
    static const QRegularExpression usesStreams(R"(\b(System\.(in|out|err)|IO)\b)");
    const auto allows = [&](Library library) { return std::ranges::count(limits.libraries, library) > 0; };

    // Hamcrest's matchers and Mockito's share names such as `any` and `startsWith`, which would make them ambiguous. So
    // Hamcrest, the rarer choice, is imported only where none of the others is allowed.
    QString source = subject.package.isEmpty() ? QString() : "package " + subject.package + ";\n\n";
    source += "import static org.junit.jupiter.api.Assertions.*;\n";
    if (allows(Library::AssertJ))
        source += "import static org.assertj.core.api.Assertions.assertThat;\n";
    else if (allows(Library::Truth))
        source += "import static com.google.common.truth.Truth.assertThat;\n";
    if (allows(Library::Mockito))
        source += "import static org.mockito.Mockito.*;\n";
    if (allows(Library::Hamcrest) && limits.libraries.size() == 1)
        source += "import static org.hamcrest.MatcherAssert.assertThat;\nimport static org.hamcrest.Matchers.*;\n";
    // A class under test that is called Test would be hidden by the import.
    const bool clashes = subject.name == "Test";
    if (subject.source.contains(usesStreams))
        source += "import java.io.*;\n";
    source += clashes ? "import java.util.*;\n" : "import java.util.*;\nimport org.junit.jupiter.api.Test;\n";
    source += QString("\nclass %1 {\n    @%2\n    void test() throws Exception {\n        ")
                  .arg(subject.testName(), clashes ? "org.junit.jupiter.api.Test" : "Test");
    return {source + "\n    }\n}\n", static_cast<int>(source.size())};
}

} // namespace duel
