#pragma once

#include "engine/analysis/java/project_messages.h"
#include "engine/analysis/options.h"

#include <mutex>
#include <set>

namespace duel {

/// A number that stands for some texts, in this analysis and in later ones. It is not 0.
qint64 idOfTexts(const QStringList& texts);

/// Stands for what any run of a suite depends on besides the project's classes: this program, the JDK and its options,
/// the environment, the libraries, the project's other files, and the state that the tests share.
qint64 circumstancesOf(const AnalysisOptions& options, const SuiteSetup& setup, const QString& work,
                       const std::set<QString>& sharedState);

/// A run of tests on one mutant, whose outcome was confirmed. Tests are ids.
struct RememberedRun {
    std::vector<qint64> passed{};
    qint64 killer = 0;
    std::optional<GuardStop> stop{};
    std::vector<int> methods{}; ///< Those that it entered.
};

/// What earlier analyses found out about a suite, as far as it still holds. A run holds while the methods that it
/// entered are unchanged, as well as the circumstances. A mutant's id stands for its change and for the text of the
/// method around it. Any thread may call `of` and `add`.
class RememberedRuns {
public:
    /// With no file, nothing outlasts this.
    RememberedRuns(QString file, qint64 circumstances, const std::vector<MethodDigest>& digests);

    std::vector<RememberedRun> of(qint64 mutant) const;
    void add(qint64 mutant, RememberedRun run);

    /// It leaves out the kills of flaky tests.
    void save(const std::set<qint64>& flaky) const;

private:
    QString file_;
    qint64 circumstances_;
    QMap<int, QString> digests_;
    mutable std::mutex mutex_;
    std::map<qint64, std::vector<RememberedRun>> runs_;
};

} // namespace duel
