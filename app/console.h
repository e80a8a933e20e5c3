#pragma once

#include "engine/base/error.h"

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace duel {

enum class ExitStatus {
    Done = 0,
    CheckFailed = 1,
    BadInput = 2,
    EngineFailed = 3,
    Interrupted = 130,
    MutantsSurvived = 255
};

/// Writes a line to standard output in UTF-8, and flushes it. Throws `EngineError` if it cannot. Packs, projects and
/// hand-ins are untrusted, so each control character becomes a question mark.
void print(const QString& line);

/// The same with every character as it is, for what another program reads: JSON and patches.
void printExactly(const QString& line);
/// Prints an object on one line.
void printJson(const QJsonObject& object);
/// Rows in aligned columns, each on one line.
QStringList tableLines(const std::vector<QStringList>& rows, const QString& indent = {});

/// Writes a line to standard error, without control characters.
void warn(const QString& line);

/// An error's message, with a hint at `--no-sandbox` where that would help.
QString explain(const Error& error);

} // namespace duel
