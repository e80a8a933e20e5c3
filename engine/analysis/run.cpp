#include "engine/analysis/run.h"

#include "engine/analysis/ignore_comments.h"
#include "engine/base/error.h"
#include "engine/base/log.h"
#include "engine/base/stop.h"
#include "engine/base/tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <thread>

namespace duel {
namespace {

QString idOf(const QString& path, const AnalysedMutant& mutant) {
    constexpr int digits = 16;
    const Range range = mutant.edit.range;
    const QStringList parts{path, QString::number(range.start), QString::number(range.end), mutant.operatorId,
                            mutant.edit.text};
    return QCryptographicHash::hash(parts.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex().first(digits);
}

QString pathInRepository(const QString& project) {
    QDir top(project);
    while (!top.exists(".git"))
        if (!top.cdUp())
            return {};
    return top.path() == project ? QString() : top.relativeFilePath(project);
}

} // namespace

AnalysisRun::AnalysisRun(AnalysisOptions options, AnalysisListener listener, std::stop_token stop)
    : options_(std::move(options)), listener_(std::move(listener)), stop_(std::move(stop)) {
    const QFileInfo folder(options_.project);
    if (!folder.isDir())
        throw InputError(Tr::tr("%1 is not a folder.").arg(options_.project));
    options_.project = folder.canonicalFilePath();
    if (options_.jobs < 1)
        options_.jobs = QThread::idealThreadCount();
    if (!options_.since.isEmpty())
        changes_.emplace(options_.project, options_.since, stop_);
    report_ = {.project = QFileInfo(options_.project).fileName(),
               .shard = options_.shard,
               .since = options_.since,
               .folder = pathInRepository(options_.project)};
}

void AnalysisRun::stage(const QString& text) {
    const std::scoped_lock lock(mutex_);
    qCDebug(logAnalysis) << "stage" << text;
    progress_.stage = text;
    tellProgress();
}

QString AnalysisRun::inProject(const QString& given) const {
    const QDir project(options_.project);
    QFileInfo found(project.filePath(given));
    if (!found.exists())
        found.setFile(given);
    if (!found.exists())
        throw InputError(Tr::tr("%1 does not exist in %2.").arg(given, options_.project));
    const QString path = project.relativeFilePath(found.canonicalFilePath());
    if (path == ".." || path.startsWith("../"))
        throw InputError(Tr::tr("%1 lies outside the project's folder, %2.").arg(given, options_.project));
    return path;
}

std::vector<MutantPlace> AnalysisRun::plan(std::vector<AnalysedFile> files) {
    std::erase_if(files, [&](const AnalysedFile& file) { return !wants(file.path); });
    std::ranges::sort(files, {}, &AnalysedFile::path);
    std::vector<MutantPlace> places;
    QStringList notes;
    int dealt = 0;
    for (int index = 0; AnalysedFile & file : files) {
        const LineMap lines(file.source);
        std::ranges::sort(file.mutants, comesBefore);
        notes << applyIgnoreComments(file);
        std::vector<AnalysedMutant> kept;
        for (AnalysedMutant& mutant : file.mutants) {
            const Range range = mutant.edit.range;
            if (changes_ && !changes_->touches(file.path, lines.lineAt(range.start), lines.lineAt(range.end)))
                continue;
            if (dealt++ % options_.shard.count != options_.shard.number - 1)
                continue;
            mutant.id = idOf(file.path, mutant);
            places.push_back({index, static_cast<int>(kept.size())});
            kept.push_back(std::move(mutant));
        }
        file.mutants = std::move(kept);
        ++index;
    }
    amend([&](AnalysisReport& report) {
        report.files = std::move(files);
        report.notes << notes;
        report.notes.removeDuplicates();
    });
    return places;
}

void AnalysisRun::amend(const std::function<void(AnalysisReport&)>& change) {
    const std::scoped_lock lock(mutex_);
    change(report_);
}

void AnalysisRun::begin() {
    const std::scoped_lock lock(mutex_);
    begun_ = std::chrono::steady_clock::now();
    progress_ = {Tr::tr("Testing the mutants"), 0, tallyOf(report_).mutants};
    if (listener_.planned)
        listener_.planned(report_);
    tellProgress();
}

void AnalysisRun::record(MutantPlace place, MutantResult result) {
    const std::scoped_lock lock(mutex_);
    AnalysedMutant& mutant = report_.files.at(place.file).mutants.at(place.mutant);
    if (isSurvivor(result.status) && !mutant.ignoredBecause.isEmpty()) {
        result.status = MutantStatus::Ignored;
        result.reason = Tr::tr("Set aside by a comment: %1").arg(mutant.ignoredBecause);
    }
    MutantResult& kept = mutant.result;
    if (kept.status == MutantStatus::Pending) {
        ++progress_.done;
        const auto each = (std::chrono::steady_clock::now() - begun_) / progress_.done;
        progress_.left = std::chrono::ceil<std::chrono::seconds>(each * (progress_.total - progress_.done));
    }
    kept = std::move(result);
    if (listener_.decided)
        listener_.decided(place, kept);
    tellProgress();
}

void AnalysisRun::tellProgress() const {
    if (listener_.progressed)
        listener_.progressed(progress_);
}

void AnalysisRun::inParallel(int count, const Task& task) const {
    std::stop_source halt;
    const std::stop_callback forward(stop_, [&] { halt.request_stop(); });
    std::atomic<int> next = 0;
    std::exception_ptr failure;
    std::once_flag failed;
    const auto work = [&](int job) {
        try {
            // Each job starts with the index of its own number, so that a runner can prepare every job once.
            for (int index = job; index < count; index = options_.jobs + next++) {
                throwIfStopped(halt.get_token());
                task(job, index, halt.get_token());
            }
        } catch (...) {
            std::call_once(failed, [&] { failure = std::current_exception(); });
            halt.request_stop();
        }
    };
    std::vector<std::jthread> threads;
    threads.reserve(options_.jobs);
    for (int job = 0; job < std::min(options_.jobs, count); ++job)
        threads.emplace_back(work, job);
    threads.clear();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace duel
