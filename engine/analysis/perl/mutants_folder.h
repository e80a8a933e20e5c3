#pragma once

#include "engine/analysis/analysis.h"

namespace duel {

// Devel::Mutator's way of working: whole mutants in a project's folder `mutants`, as `mutants/HASH/PATH`, where HASH is
// the MD5 of the mutant. Nothing else in the project is written to.

struct MutatedPerlFile {
    QString path{};
    int mutants = 0;
};

/// Writes the mutants of some files, or with `recursive` also of the `.pm` and `.pl` files in folders. It removes
/// earlier mutants of those files, and of files that are gone. Throws `InputError`, before it writes, for a path that
/// is missing or outside the project.
std::vector<MutatedPerlFile> writePerlMutants(const QString& project, const QStringList& paths, bool recursive,
                                              const std::stop_token& stop = {});

struct TestedPerlMutant {
    int number = 0; ///< From 1.
    int total = 0;
    QString path{}; ///< As `./mutants/HASH/PATH`.
    MutantStatus status = MutantStatus::Pending;
    QString diff{}; ///< Unified, from the mutant to the original.
};

/// Runs the options' command on the unchanged project and then on each mutant of the folder, in scratch copies. It
/// reports them by file and position, one at a time, from any thread. Throws `InputError` if there is no folder, if a
/// file has changed since its mutants were written, or if the unchanged project fails; and `Cancelled`.
void testPerlMutants(AnalysisOptions options, bool removeKilled,
                     const std::function<void(const TestedPerlMutant&)>& tested, const std::stop_token& stop = {});

} // namespace duel
