#pragma once

#include "engine/base/error.h"
#include "engine/packs/format/pack_problem.h"

#include <stop_token>

namespace duel {

// Helpers for exporting, installing and restoring a pack's files. Failures are `InputError`s.

/// Reports work of a known number of steps.
class TransferSteps {
public:
    TransferSteps(qsizetype total, const OnPackProgress& onProgress, const std::stop_token& stop)
        : total_(static_cast<int>(total)), onProgress_(onProgress), stop_(stop) {}

    /// Throws `Cancelled` instead if a stop was requested.
    void begin(const QString& what);

private:
    int done_ = 0;
    int total_;
    const OnPackProgress& onProgress_;
    const std::stop_token& stop_;
};

/// As "course.zip: ../x: The path leaves the zip."
InputError refusalOfEntry(const QString& container, const QString& path, const QString& why);

/// The error message for a pack past its limits.
QString packIsTooLarge();

/// Writes a file, and the folders above it, at a path that does not leave `folder`. Returns why it could not, as a
/// sentence, or nothing. It replaces no file.
QString addFileBelow(const QString& folder, const QString& path, const QByteArray& contents);

} // namespace duel
