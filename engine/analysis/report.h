#pragma once

#include "engine/analysis/options.h"
#include "engine/base/enum_names.h"
#include "engine/java/source_text.h"

#include <map>
#include <vector>

// The results of an analysis, for any programming language.

namespace duel {

/// The names are those of the mutation report JSON.
enum class MutantStatus { Pending, Killed, Timeout, Survived, NoCoverage, CompileError, RuntimeError, Ignored };
/// The status in the user's language.
QString wordFor(MutantStatus status);

inline bool isSurvivor(MutantStatus status) {
    return status == MutantStatus::Survived || status == MutantStatus::NoCoverage;
}

inline bool isDetected(MutantStatus status) {
    return status == MutantStatus::Killed || status == MutantStatus::Timeout;
}

/// Tests are indices of `AnalysisReport::tests`.
struct MutantResult {
    MutantStatus status = MutantStatus::Pending;
    QString reason{}; ///< For a status that needs one, such as the compiler's message.
    std::vector<int> coveredBy{};
    std::optional<int> killedBy{};

    bool operator==(const MutantResult&) const = default;
};

struct AnalysedMutant {
    QString operatorId{};
    QString description{}; ///< The kind of change, as shown to the user.
    Edit edit{};
    QString id{}; ///< Given by `AnalysisRun::plan`. The same change to the same file always has the same id.
    MutantResult result{};
    int numberInLine = 0;     ///< From 1 if several mutants of its operator start in its line, or else 0.
    QString ignoredBecause{}; ///< The reason from a comment in the source. If the mutant survives, it is ignored.

    bool operator==(const AnalysedMutant&) const = default;
};

/// The order of a file's mutants.
bool comesBefore(const AnalysedMutant& one, const AnalysedMutant& other);

struct AnalysedFile {
    QString path{};     ///< Relative to the project.
    QString language{}; ///< In lower case, as `java`.
    QString source{};   ///< Normalized: LF and no BOM.
    std::vector<AnalysedMutant> mutants{};
    std::map<int, bool> lines{}; ///< For each line with code, whether a test ran it. Empty if that is not known.

    QString sourceOf(const AnalysedMutant& mutant) const { return edited(source, {mutant.edit}); }
    bool operator==(const AnalysedFile&) const = default;
};

struct AnalysisReport {
    QString project{};                 ///< The name of its folder.
    std::vector<AnalysedFile> files{}; ///< By path.
    QStringList tests{};               ///< Empty if the tests are one command.
    QStringList flakyTests{};          ///< They were left out.
    Shard shard{};
    QString since{};
    bool partial = false; ///< The run was stopped, or a shard is missing.
    QStringList notes{};  ///< Sentences for the user, such as "Maven never runs NextChecks."
    QString folder{};     ///< The project's path from the top of its git repository. Empty at the top, or without one.

    bool operator==(const AnalysisReport&) const = default;
};

/// A mutant's indices in a report.
struct MutantPlace {
    int file = 0;
    int mutant = 0;
};

struct MutantTally {
    std::map<MutantStatus, int> statuses{};
    int mutants = 0;
    int lines = 0;
    int coveredLines = 0;

    void add(const AnalysedFile& file);
    int count(MutantStatus status) const;
    /// From 0 to 100, rounded down, so that 100 means no survivor. Nothing if no mutant was killed or survived.
    std::optional<int> score() const;
    /// The score if every mutant whose run failed had survived.
    std::optional<int> lowestScore() const;
    std::optional<int> lineCoverage() const;
};

MutantTally tallyOf(const AnalysedFile& file);
MutantTally tallyOf(const AnalysisReport& report);

/// From 1, in UTF-16 units.
int columnAt(const LineMap& lines, int offset);

/// The whole lines that a mutant changes.
struct ChangedLines {
    int first = 0;
    QString before{};
    QString after{};
};

/// `lines` maps the file's source.
ChangedLines changedLinesOf(const AnalysedFile& file, const LineMap& lines, const AnalysedMutant& mutant);

} // namespace duel
