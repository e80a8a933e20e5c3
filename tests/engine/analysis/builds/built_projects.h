#pragma once

#include "engine/analysis/analysis.h"
#include "tests/support/sample_project.h"

#include <QScopeGuard>

namespace duel::test::built {

/// Sets variables of the environment for as long as it lives.
class Environment {
public:
    explicit Environment(const std::map<QByteArray, QString>& values) {
        for (const auto& [name, value] : values) {
            before_[name] = qEnvironmentVariableIsSet(name) ? std::optional(qgetenv(name)) : std::nullopt;
            qputenv(name, value.toUtf8());
        }
    }
    ~Environment() {
        for (const auto& [name, value] : before_)
            value ? qputenv(name, *value) : qunsetenv(name);
    }
    Q_DISABLE_COPY_MOVE(Environment)

private:
    std::map<QByteArray, std::optional<QByteArray>> before_;
};

/// The folder of one of the programs of scripts/build-tools.
inline QString toolFolder(const QString& name) {
    return DUEL_SOURCE_DIR "/build/tools/" + name;
}

/// Each method has a mutant that only an assertion on it kills.
inline QByteArray classWith(const QByteArray& name, const QByteArrayList& methods, const QByteArray& more = {}) {
    QByteArray source = "package shop; public class " + name + " { " + more;
    for (const QByteArray& method : methods)
        source += "\npublic static int " + method + "(int n) { return n + 1; }";
    return source + "\n}";
}

/// The names of the methods of `classWith` whose mutants are killed.
inline QString killedIn(const AnalysisReport& report) {
    QStringList names;
    for (const AnalysedFile& file : report.files)
        for (const AnalysedMutant& mutant : file.mutants)
            if (mutant.result.status == MutantStatus::Killed)
                names << file.source.first(mutant.edit.range.start).section("int ", -2, -2).section('(', 0, 0);
    names.sort();
    return names.join(' ');
}

/// The build downloads what it lacks, unless `asked` is given. That is set if the build is run at all.
inline AnalysisReport analysed(const SampleProject& project, bool* asked = nullptr) {
    AnalysisOptions options = project.options();
    options.operators << "arithmetic";
    options.proofs = Proofs::None;
    options.fetch = !asked;
    const auto note = [&](const AnalysisProgress& progress) {
        if (asked && progress.stage.startsWith("Asking"))
            *asked = true;
    };
    return analyse(options, {.progressed = note}, {});
}

} // namespace duel::test::built
