#pragma once

#include "engine/process/child.h"

#include <functional>
#include <map>

namespace duel {

/// Runs the user's `git` with the user's own settings, but without hooks, a file monitor or prompts. Variables such as
/// `GIT_DIR`, which git sets for its hooks, are not passed on. In a repository that someone else configured, run only
/// commands that read its references, objects or index: others may start the filters that its settings name.
struct GitProgram {
    struct Result {
        bool succeeded = false;
        QByteArray output{};
        QString errors{}; ///< In English, and without lines of progress.
    };

    QString scratch{}; ///< A folder for the files that hold the input and the output.
    QString folder = scratch;
    QStringList options{};                 ///< Those that come before the subcommand.
    std::map<QString, QString> settings{}; ///< As with `-c`, but kept out of the command line and so out of logs.
    bool mayDownload = false;
    std::stop_token stop{};
    /// Called many times a second with the end of what git has printed as errors and progress. It may throw.
    std::function<void(const QString& printed)> watch{};

    /// Throws `InputError` if git is not installed, and `Cancelled`.
    Result run(const QStringList& arguments, const QByteArray& input = {}) const;
};

} // namespace duel
