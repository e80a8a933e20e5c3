#pragma once

#include <QStringList>

#include <chrono>
#include <optional>

namespace duel {

/// One of `count` parts of a run, counted from 1.
struct Shard {
    int number = 1;
    int count = 1;

    bool operator==(const Shard&) const = default;
};

/// How hard the prover tries the survivors of a Java project. Those that it proves equivalent leave the score.
enum class Proofs { None, Quick, Thorough };

/// What to analyse, and how. Only `project` is needed. `sources` and `tests` are relative to it, or absolute.
struct AnalysisOptions {
    QString project = ".";
    QStringList sources{}; ///< Files and folders to mutate.

    // A Java project.
    QStringList tests{};
    QStringList classPath{};
    QStringList jvmArguments{};
    QStringList operators{}; ///< Ids of operators, or `all`. None means the usual ones.
    Proofs proofs = Proofs::Quick;
    bool loggingAndAsserts = false; ///< Mutate these too.
    bool reusesRuns = true;         ///< See `RememberedRuns`.
    bool fetch = false; ///< The build may download its dependencies, outside the sandbox and with the network.

    // A project that is built and tested by its own commands.
    QString build{};
    QString command{};
    QString passString{};
    QString mutationsFile{};
    QString ignoreFile{};

    QString encoding{}; ///< Of the sources. None means the build file's, or else it is detected.
    std::optional<std::chrono::seconds> timeout{}; ///< For the tests of one mutant.
    int jobs = 0;                                  ///< 0 is one for each core.
    Shard shard{};
    QString since{};          ///< A git revision: only lines that have changed since then are mutated.
    bool listOnly = false;    ///< Find the mutants, and leave them pending.
    bool unsandboxed = false; ///< The user allows running without a sandbox where none can be had.
    QString out{};            ///< The folder of the reports, which scratch copies leave out.
};

} // namespace duel
