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
    QString message{}; ///< What the check found and, after a failure, how to fix it.

    QString title() const;
    /// `health` as a translated word.
    QString verdict() const;
};

/// Checks each part of the set-up, in the order of `SetUpPart`. Changes no game, runs no user's code, and throws only
/// `Cancelled`.
std::vector<Diagnosis> diagnose(Worker& worker, const PackLibrary& packs, const QString& dataFolder,
                                const std::stop_token& stop);

int problemsIn(const std::vector<Diagnosis>& diagnoses);
QString conclusionOf(const std::vector<Diagnosis>& diagnoses);

/// A plain-text report, with the versions of the program and the system.
QString doctorsReport(const std::vector<Diagnosis>& diagnoses);

} // namespace duel
