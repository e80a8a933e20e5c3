#include "engine/analysis/perl/mutants_folder.h"

#include "engine/analysis/commands/command_trials.h"
#include "engine/analysis/perl/perl_operators.h"
#include "engine/analysis/project_files.h"
#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/git/diff.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace duel {
namespace {

/// A file of the folder.
struct StoredMutant {
    QString hash{};
    QString original{};
    qsizetype position = 0; ///< Of its first difference.

    QString path() const { return "mutants/" + hash + '/' + original; }
};

/// As PPI's `hex_id`, so that a mutant has the same folder here as in Devel::Mutator.
QString hashOfMutant(QByteArray mutant) {
    mutant.replace("\r\n", "\r").replace('\n', '\r');
    return QCryptographicHash::hash(mutant, QCryptographicHash::Md5).toHex();
}

/// One character for each byte, so that a mutant keeps the file's encoding and line ends, whatever they are.
struct PerlBytes {
    QString text{};
    std::vector<PerlSwap> swaps{};

    QByteArray mutant(const PerlSwap& swap) const { return edited(text, {swap.edit}).toLatin1(); }
};

PerlBytes readPerlBytes(const QString& project, const QString& path, PerlTokens& tokens, const std::stop_token& stop) {
    if (QFileInfo(project + '/' + path).size() > maxAnalysedFileBytes)
        throw InputError(
            Tr::tr("%1 is larger than %2 MB.").arg(path, QString::number(maxAnalysedFileBytes / 1'000'000)));
    const QString text = QString::fromLatin1(contentsOfFile(project + '/' + path));
    return {text, tokens.swapsIn(text, path, stop)};
}

std::vector<StoredMutant> storedMutants(const QString& project) {
    static const QRegularExpression shape("^mutants/([0-9a-f]{32})/(.+)$");
    std::vector<StoredMutant> mutants;
    for (const QString& path : filesUnder(project, "mutants", {}))
        if (const QRegularExpressionMatch match = shape.match(path); match.hasMatch())
            mutants.push_back({match.captured(1), match.captured(2)});
    return mutants;
}

void removeStoredMutant(const QString& project, const StoredMutant& mutant) {
    if (QFile file(project + '/' + mutant.path()); !file.remove())
        throw InputError(Tr::tr("%1 cannot be removed: %2").arg(mutant.path(), file.errorString()));
    for (qsizetype depth = mutant.path().count('/') - 1; depth > 0; --depth)
        QDir(project).rmdir(mutant.path().section('/', 0, depth));
}

QStringList perlFilesNamed(const AnalysisRun& run, const QStringList& paths, bool recursive) {
    const QString& project = run.options().project;
    QStringList files;
    for (const QString& given : paths) {
        const QString path = run.inProject(given);
        if (!recursive && QFileInfo(project + '/' + path).isDir())
            throw InputError(Tr::tr("%1 is a folder. With -r, its .pm and .pl files are mutated.").arg(given));
        files << filesUnder(project, path, {"*.pm", "*.pl"});
    }
    files.removeIf([](const QString& file) { return file.startsWith("mutants/"); });
    files.removeDuplicates();
    return files;
}

/// Returns the originals. A mutant that somebody has edited is taken as it is.
std::map<QString, QByteArray> refuseStaleMutants(const QString& project, std::vector<StoredMutant>& mutants,
                                                 const std::stop_token& stop) {
    PerlTokens tokens;
    std::map<QString, QByteArray> originals;
    std::set<QString> current;
    for (StoredMutant& mutant : mutants) {
        if (!QFileInfo(project + '/' + mutant.original).isFile())
            throw InputError(Tr::tr("%1 has mutants, but is gone. Run mutate again.").arg(mutant.original));
        if (!originals.contains(mutant.original)) {
            const PerlBytes file = readPerlBytes(project, mutant.original, tokens, stop);
            originals[mutant.original] = file.text.toLatin1();
            for (const PerlSwap& swap : file.swaps)
                current.insert(StoredMutant{hashOfMutant(file.mutant(swap)), mutant.original}.path());
        }
        const QByteArray bytes = contentsOfFile(project + '/' + mutant.path());
        if (!current.contains(mutant.path()) && hashOfMutant(bytes) == mutant.hash)
            throw InputError(
                Tr::tr("%1 has changed since its mutants were written. Run mutate on it again.").arg(mutant.original));
        mutant.position = std::ranges::mismatch(bytes, std::as_const(originals[mutant.original])).in1 - bytes.begin();
    }
    return originals;
}

} // namespace

std::vector<MutatedPerlFile> writePerlMutants(const QString& project, const QStringList& paths, bool recursive,
                                              const std::stop_token& stop) {
    const AnalysisRun run({.project = project}, {}, stop);
    PerlTokens tokens;
    std::map<QString, PerlBytes> files;
    std::vector<MutatedPerlFile> done;
    for (const QString& path : perlFilesNamed(run, paths, recursive)) {
        files[path] = readPerlBytes(project, path, tokens, stop);
        done.push_back({path, static_cast<int>(files[path].swaps.size())});
    }
    for (const StoredMutant& mutant : storedMutants(project))
        if (files.contains(mutant.original) || !QFileInfo::exists(project + '/' + mutant.original))
            removeStoredMutant(project, mutant);
    for (const auto& [path, file] : files)
        for (const PerlSwap& swap : file.swaps) {
            const QByteArray bytes = file.mutant(swap);
            replaceFile(project + '/' + StoredMutant{hashOfMutant(bytes), path}.path(), bytes);
        }
    return done;
}

void testPerlMutants(AnalysisOptions options, bool removeKilled,
                     const std::function<void(const TestedPerlMutant&)>& tested, const std::stop_token& stop) {
    options.out = options.project + "/mutants";
    const AnalysisRun run(options, {}, stop);
    const QString& project = run.options().project;
    if (!QFileInfo(options.out).isDir())
        throw InputError(Tr::tr("There is no folder mutants here. Run mutate first."));
    std::vector<StoredMutant> mutants = storedMutants(project);
    const std::map<QString, QByteArray> originals = refuseStaleMutants(project, mutants, stop);
    std::ranges::stable_sort(mutants, {},
                             [](const StoredMutant& mutant) { return std::tie(mutant.original, mutant.position); });

    const int total = static_cast<int>(mutants.size());
    CommandTrials trials(run, options.command);
    trials.checkUnchanged(originals, total);
    std::mutex mutex;
    std::map<int, TestedPerlMutant> waiting;
    int reported = 0;
    run.inParallel(total, [&](int job, int index, const std::stop_token& halt) {
        const StoredMutant& mutant = mutants.at(index);
        const QByteArray bytes = contentsOfFile(project + '/' + mutant.path());
        const MutantStatus status = trials.judge(mutant.original, bytes, job, halt).status;
        const QString diff = QString("--- ./%1\n+++ ./%2\n").arg(mutant.path(), mutant.original) +
                             diffText(hunkRows(bytes, originals.at(mutant.original)));
        const std::scoped_lock lock(mutex);
        waiting[index] = {index + 1, total, "./" + mutant.path(), status, diff};
        for (; waiting.contains(reported); waiting.erase(reported++)) {
            tested(waiting.at(reported));
            if (removeKilled && waiting.at(reported).status == MutantStatus::Killed)
                removeStoredMutant(project, mutants.at(reported));
        }
    });
}

} // namespace duel
