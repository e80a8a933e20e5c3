#pragma once

#include <QString>

#include <stdexcept>

namespace duel {

/// Something could not be done. The message is for the user: it names the cause and, where there is one, the cure.
/// Verdicts and rejected moves are values, never errors.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

/// What the user gave us cannot be used.
class InputError : public Error {
public:
    using Error::Error;
};

/// The JVM, the sandbox or the database failed. Nothing was changed, and the same thing can be tried again.
class EngineError : public Error {
public:
    using Error::Error;
};

/// Thrown by work whose stop token was triggered. Nothing was changed.
class Cancelled : public std::exception {};

} // namespace duel
