#pragma once

#include "engine/base/error.h"

#include <QMap>
#include <QTemporaryDir>

namespace duel::test {

/// The contents of all files below a folder, hidden ones too, by path.
QMap<QString, QByteArray> filesBelow(const QString& folder);

/// A temporary folder whose path has a space and an accent. Paths are relative to it.
class TestFolder {
public:
    TestFolder();

    QString path(const QString& name = {}) const { return name.isEmpty() ? folder_.path() : folder_.filePath(name); }
    /// Returns the full path.
    QString write(const QString& name, const QByteArray& contents) const;
    QByteArray read(const QString& name) const;
    QMap<QString, QByteArray> files(const QString& name = {}) const { return filesBelow(path(name)); }
    /// Runs a shell script and returns its output, or throws it on failure. Git gets only a user name and email.
    QString shell(const QString& script) const;

private:
    QTemporaryDir folder_;
};

/// The message of the `InputError` that some work throws, or "not refused".
template <typename Work>
QString refusalFrom(const Work& work) {
    try {
        work();
    } catch (const InputError& error) {
        return error.message();
    }
    return "not refused";
}

} // namespace duel::test

/// Fails, and prints the text, unless the text contains the part.
#define DUEL_VERIFY_HOLDS(text, part)                                                                                  \
    do {                                                                                                               \
        const QString& whole = (text);                                                                                 \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)

/// Fails unless the statement throws an `InputError` whose message contains the part.
#define DUEL_VERIFY_REFUSED(statement, part) DUEL_VERIFY_HOLDS(duel::test::refusalFrom([&] { statement; }), part)
