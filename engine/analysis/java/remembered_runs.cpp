#include "engine/analysis/java/remembered_runs.h"

#include "engine/analysis/project_files.h"
#include "engine/base/files.h"
#include "engine/jvm/installation.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDataStream>
#include <QJsonDocument>
#include <QProcessEnvironment>
#include <QtEndian>

namespace duel {
namespace {

/// The id of `MethodDigest` on which every run depends.
constexpr int structure = 0;

template <typename T>
std::vector<T> readNumbers(QDataStream& in) {
    QList<T> numbers;
    in >> numbers;
    return {numbers.begin(), numbers.end()};
}

} // namespace

qint64 idOfTexts(const QStringList& texts) {
    const QByteArray hash = QCryptographicHash::hash(texts.join(QChar(0)).toUtf8(), QCryptographicHash::Sha1);
    return qFromBigEndian<qint64>(hash.constData()) | 1;
}

qint64 circumstancesOf(const AnalysisOptions& options, const SuiteSetup& setup, const QString& work,
                       const std::set<QString>& sharedState) {
    QStringList parts = QProcessEnvironment::systemEnvironment().toStringList();
    // A shell changes these with each command.
    parts.removeIf([](const QString& each) {
        return QStringList{"_", "PWD", "OLDPWD", "SHLVL"}.contains(each.section('=', 0, 0));
    });
    parts.sort();
    parts << setup.jvmArguments << setup.environment << setup.workingFolder << setup.javaModule
          << QString::number(setup.forksEachClass) << QJsonDocument(toJson(setup.filter).toObject()).toJson()
          << QString::number(options.timeout.value_or(std::chrono::seconds(0)).count())
          << QStringList(sharedState.begin(), sharedState.end());
    const QString jdk = setup.javaHome.isEmpty() ? findJdk(JdkChoice::UsersFirst) : setup.javaHome;
    QStringList files =
        QStringList{QCoreApplication::applicationFilePath(), jdk + "/lib/modules"} + agentsAmong(setup.jvmArguments);
    for (const QString& library : setup.libraries)
        for (const QString& file : filesUnder(library, library, {}))
            files << QDir(library).filePath(file);
    for (const QString& path : ownFilesOf(options))
        if (!path.endsWith(".java"))
            files << options.project + '/' + path;
    // What the build has made is copied anew each time.
    for (const QString& file : std::as_const(files))
        parts << (file.startsWith(work) ? QString::number(qHash(contentsOfFile(file), 0)) : stampOfFile(file));
    return idOfTexts(parts.replaceInStrings(work, QString()));
}

RememberedRuns::RememberedRuns(QString file, qint64 circumstances, const std::vector<MethodDigest>& digests)
    : file_(std::move(file)), circumstances_(circumstances) {
    for (const MethodDigest& each : digests)
        digests_[each.method] = each.digest;
    QDataStream in(readKeptFile(file_));
    qint64 earlier = 0;
    in >> earlier;
    if (earlier != circumstances)
        return;
    QMap<int, QString> before;
    in >> before;
    std::set<int> changed;
    for (const int method : before.keys() + digests_.keys())
        if (before.value(method) != digests_.value(method))
            changed.insert(method);
    while (!changed.contains(structure) && !in.atEnd()) {
        qint64 mutant = 0;
        int stop = 0;
        RememberedRun run;
        in >> mutant >> run.killer >> stop;
        run.stop = stop < 0 ? std::nullopt : std::optional(static_cast<GuardStop>(stop));
        run.passed = readNumbers<qint64>(in);
        run.methods = readNumbers<int>(in);
        if (std::ranges::none_of(run.methods, [&](int method) { return changed.contains(method); }))
            runs_[mutant].push_back(std::move(run));
    }
}

std::vector<RememberedRun> RememberedRuns::of(qint64 mutant) const {
    const std::scoped_lock lock(mutex_);
    const auto found = runs_.find(mutant);
    return found == runs_.end() ? std::vector<RememberedRun>() : found->second;
}

void RememberedRuns::add(qint64 mutant, RememberedRun run) {
    const std::scoped_lock lock(mutex_);
    runs_[mutant].push_back(std::move(run));
}

void RememberedRuns::save(const std::set<qint64>& flaky) const {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << circumstances_ << digests_;
    for (const auto& [mutant, runs] : runs_)
        for (const RememberedRun& run : runs)
            if (!flaky.contains(run.killer))
                out << mutant << run.killer << (run.stop ? static_cast<int>(*run.stop) : -1)
                    << QList<qint64>(run.passed.begin(), run.passed.end())
                    << QList<int>(run.methods.begin(), run.methods.end());
    writeKeptFile(file_, bytes);
}

} // namespace duel
