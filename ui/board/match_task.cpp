#include "ui/board/match_task.h"

#include "engine/base/tr.h"
#include "ui/widgets/sheet.h"

namespace duel {
namespace {

/// A game keeps no pictures of its own, and its pack may be gone. Waits for the disk.
Images picturesOfExercise(const PackLibrary& packs, const QString& id) {
    for (const LocatedPack& found : packs.list())
        for (const Exercise* exercise : found.pack.exercises())
            if (found.pack.idOf(*exercise) == id)
                return exercise->images;
    return {};
}

} // namespace

QWidget* makeExplanation(WindowServices& services, const QString& exercise, const QString& text) {
    auto* view = new MarkdownView(Tr::tr("The idea behind it"));
    view->display({text});
    auto* finding = new Job(services.disk);
    finding->setParent(view);
    finding->start(
        [packs = services.packs, exercise](const std::stop_token&) { return picturesOfExercise(packs, exercise); },
        [view, text](const Images& pictures) {
            if (!pictures.empty())
                view->display({text}, pictures);
        },
        [](const Failure&) {}); // The text says which pictures it lacks.
    return view;
}

MatchTask::MatchTask(WindowServices& services, QObject* parent)
    : QObject(parent), services_(services), loading_(services.disk), counting_(services.disk) {}

void MatchTask::showOver(QWidget* page, const AssignmentView& assignment) {
    assignment_ = assignment;
    view_ = new TaskView;
    notice_ = new Notice(Tr::tr("Problem with the hints"));
    connect(view_, &TaskView::hintRequested, this, &MatchTask::useHint);
    QWidget* content = makeBox(makeColumn({{view_.data(), 1}, notice_.data()}, 8, {6, 2, 6, 2}));
    content->setFocusProxy(view_);
    fixHeight(content, 360);
    content->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    new Sheet(page, assignment.title, content, 720);
    showTexts();
    if (!assignment.exercise.isEmpty())
        load();
}

void MatchTask::load() {
    const auto read = [services = &services_, id = assignment_.exercise] {
        return std::pair(services->progress->load(id).hintsUsed, picturesOfExercise(services->packs, id));
    };
    const auto loaded = [this](const std::pair<int, Images>& found) {
        std::tie(hintsUsed_, pictures_) = found;
        showTexts();
    };
    loading_.start(read, loaded, [this](const Failure& failure) { report(failure); });
}

void MatchTask::useHint() {
    if (counting_.isRunning())
        return;
    const auto count = [progress = services_.progress, id = assignment_.exercise, used = hintsUsed_,
                        available = static_cast<int>(assignment_.hints.size())] {
        return id.isEmpty() ? used + 1 : progress->useHint(id, available);
    };
    const auto counted = [this](int used) {
        hintsUsed_ = used;
        showTexts();
    };
    counting_.start(count, counted, [this](const Failure& failure) { report(failure); });
}

void MatchTask::showTexts() {
    const QStringList hints = assignment_.hints.mid(0, hintsUsed_);
    if (view_)
        view_->setTexts({assignment_.task, hints, static_cast<int>(assignment_.hints.size() - hints.size()),
                         assignment_.explanation, pictures_});
}

void MatchTask::report(const Failure& failure) {
    if (notice_)
        notice_->say(Tone::Bad, failure.message);
}

} // namespace duel
