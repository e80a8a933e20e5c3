#pragma once

#include "engine/base/enum_names.h"

#include <stop_token>
#include <vector>

namespace duel {

class PackLibrary;
class Worker;

enum class SetUpPart { Jdk, Jars, Sandbox, Trial, Exercises, Data };

enum class Health { Ok, Failed, Skipped };

struct Diagnosis {
    SetUpPart part{};
    Health health{};
    QString message{}; ///< What was found and, after a failure, how to mend it.

    QString title() const;
    /// The health in a word.
    QString verdict() const;
};

/// Tries each thing that the program needs, in the order of `SetUpPart`. It changes no game, and runs no code but its
/// own. Throws only `Cancelled`.
std::vector<Diagnosis> diagnose(Worker& worker, const PackLibrary& packs, const QString& dataFolder,
                                const std::stop_token& stop);

int problemsIn(const std::vector<Diagnosis>& diagnoses);
QString conclusionOf(const std::vector<Diagnosis>& diagnoses);

/// Plain text for a terminal or for a message to an administrator, with the program's version and the system's.
QString doctorsReport(const std::vector<Diagnosis>& diagnoses);

} // namespace duel
