#pragma once

#include "engine/analysis/options.h"

#include <QTemporaryDir>

#include <map>

namespace duel::test {

/// A project to analyse, in a temporary folder with a space and an accent in its path.
class SampleProject {
public:
    explicit SampleProject(const std::map<QString, QByteArray>& files = {});

    QString path(const QString& name = {}) const;
    void write(const QString& name, const QByteArray& contents) const;
    /// The paths and contents of all its files.
    std::map<QString, QByteArray> contents() const;
    AnalysisOptions options() const { return {.project = path(), .jobs = 2}; }
    /// Runs a shell command in it, and returns what that printed. Throws if it fails.
    QString shell(const QString& line) const;

private:
    QTemporaryDir folder_;
};

} // namespace duel::test
