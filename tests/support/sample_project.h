#pragma once

#include "engine/analysis/options.h"
#include "tests/support/test_folder.h"

#include <map>

namespace duel::test {

/// A project to analyse.
class SampleProject : public TestFolder {
public:
    explicit SampleProject(const std::map<QString, QByteArray>& files = {}) {
        for (const auto& [name, contents] : files)
            write(name, contents);
    }

    /// Adds the files of one of tests/engine/analysis/java/projects.
    void copyIn(const QString& name) const {
        shell("cp -r '" DUEL_SOURCE_DIR "/tests/engine/analysis/java/projects/" + name + "/.' .");
    }

    AnalysisOptions options() const { return {.project = path(), .jobs = 2}; }
};

} // namespace duel::test
