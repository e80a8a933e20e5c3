#include "ui/authoring/pages/author_page.h"

#include "engine/base/tr.h"
#include "engine/packs/authoring/pack_check.h"
#include "ui/authoring/pages/file_page.h"
#include "ui/authoring/pages/handing_out.h"
#include "ui/authoring/pages/history_page.h"
#include "ui/authoring/pages/wrapping_list.h"
#include "ui/learn/lesson.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"

#include <QGuiApplication>
#include <QShortcut>

namespace duel {

AuthorPage::AuthorPage(WindowServices& services, const QString& folder, const PackReading& reading)
    : document_(services.disk, folder, reading), notice_(new Notice(Tr::tr("Message"))),
      saveNotice_(new Notice(Tr::tr("Problem with saving"))),
      progressJob_(services, services.jvm, *notice_), authoring_{services, document_, *notice_, progressJob_, this},
      bar_(new PageBar(this, Tr::tr("Back to your packs"), {})), tree_(new PackTree(authoring_)),
      exercise_(new ExerciseEditor(authoring_)), editors_(makeColumn({exercise_})),
      list_(named("problems", makeWrappingList(Tr::tr("Problems")))) {
    addTools();
    QSplitter* work = makeSplitter(Qt::Vertical, {{makeBox(editors_), 62}, {makeFindings(), 38}}, "author-problems");
    setBody(bar_, {saveNotice_, {makeSplitter(Qt::Horizontal, {{tree_, 20}, {work, 80}}, "author"), 1}, notice_});
    findings_->hide();
    setFocusProxy(tree_);
    connectDocument();
    connect(tree_, &PackTree::chosen, this, [this] { showEditor(tree_->current()); });
    connect(new QShortcut(QKeySequence::Save, this), &QShortcut::activated, this, [this] { document_.save(); });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive) // The author may be coming from another editor.
            document_.refresh();
    });
    const std::vector<const Exercise*> exercises = document_.pack().exercises();
    showPlace(exercises.empty() ? PackPlace() : PackPlace{.exercise = exercises.front()->name});
}

AuthorPage::~AuthorPage() {
    // The children refer to the document, which would otherwise be destroyed before them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void AuthorPage::addTools() {
    bar_->addButton("show-history", Tr::tr("History"), "history", Qt::Key_F2, Look::Quiet, [this] {
        leave([this] { emit pageRequested(new HistoryPage(authoring_.services, document_.folder())); });
    });
    play_ = bar_->addButton("play-as-student", Tr::tr("Play as a student"), "try", Qt::Key_F5, Look::Quiet,
                            [this] { leave([this] { playAsStudent(); }); });
    bar_->addButton("hand-out", Tr::tr("Hand out"), "export", {}, Look::Quiet,
                    [this] { check([this] { askToHandOut(authoring_); }); });
    bar_->addButton("check", Tr::tr("Check"), "done", Qt::CTRL | Qt::Key_Return, Look::Defend, [this] {
        playableRevision_.reset();
        check({});
    });
}

void AuthorPage::connectDocument() {
    connect(&document_, &PackDocument::edited, this, [this] {
        showStatus();
        if ((std::exchange(noticeIsTemporary_, false) || notice_->tone() == Tone::Good) && !progressJob_.isRunning())
            notice_->hide();
    });
    connect(&document_, &PackDocument::reshaped, this,
            [this](const std::optional<PackPlace>& place) { showPlace(place.value_or(tree_->current())); });
    connect(&document_, &PackDocument::removed, this, [this](const QString& what) {
        progressJob_.drop();
        notice_->say(Tone::Info, what + ' ' + Tr::tr("History still has it."));
        named("undo", notice_->offer(Tr::tr("Undo"), [this] { document_.undoRemoval(); }));
        noticeIsTemporary_ = true;
    });
    connect(&document_, &PackDocument::saved, this, [this] {
        saveNotice_->hide();
        showStatus();
    });
    connect(&document_, &PackDocument::saveFailed, this,
            [this](const Failure& failure, const std::function<void()>& next) {
                saveNotice_->say(Tone::Bad, failure.message + '\n' + Tr::tr("Your last changes are not saved."));
                named("try-again", saveNotice_->offer(Tr::tr("Try again"), [this, next] { document_.save(next); }));
                if (next)
                    named("discard-edits", saveNotice_->offer(Tr::tr("Go on without them"), next));
            });
    connect(&document_, &PackDocument::snapshotFailed, this, [this](const Failure& failure) {
        notice_->say(Tone::Bad, Tr::tr("The pack's history could not be kept: %1").arg(failure.message));
    });
}

void AuthorPage::leave(const std::function<void()>& next) {
    if (QWidget* typing = focusWidget())
        typing->clearFocus(); // A name counts once its field is left.
    document_.save(next);
}

QWidget* AuthorPage::makeFindings() {
    findings_ = new Card({}, list_);
    findings_->addTool(onClick(makeIconButton(Tr::tr("Close the problems"), "close"), [this] { findings_->hide(); }));
    list_->onOpenedRow([this](int row) { jumpTo(PackProblem(found_.at(row))); });
    return findings_;
}

void AuthorPage::showPlace(const PackPlace& place) {
    const PackProblems& flaws = document_.stored().problems;
    if (!flaws.empty() || !tree_->isEnabled())
        showFindings(flaws, {});
    tree_->setEnabled(flaws.empty());
    tree_->rebuild(place);
    showEditor(tree_->current().exercise == place.exercise && !place.exercise.isEmpty() ? place : tree_->current());
    showStatus();
}

void AuthorPage::showEditor(const PackPlace& place) {
    hideAndDelete(std::exchange(about_, nullptr));
    const bool isExercise = tree_->isEnabled() && !place.exercise.isEmpty();
    exercise_->setVisible(isExercise);
    play_->setEnabled(isExercise);
    if (isExercise) {
        exercise_->open(place);
        return;
    }
    exercise_->clear();
    about_ = tree_->isEnabled()
                 ? makeAboutEditor(authoring_, place.chapter)
                 : makePlaceholder(
                       Tr::tr("Some of this pack's files cannot be read. Choose a problem below to mend its file, and "
                              "the editors will appear here."));
    editors_->addWidget(about_, 1);
    about_->show();
}

void AuthorPage::showStatus() {
    bar_->setTitle(
        document_.pack().title,
        (document_.isSaved() ? Tr::tr("Saved in %1") : Tr::tr("Saving in %1…")).arg(shortPath(document_.folder())));
}

void AuthorPage::showFindings(const PackProblems& problems, const PackProblems& remarks) {
    list_->clear();
    found_.clear();
    for (const auto& [all, icon] : {std::pair{&problems, colouredIcon("alert", theme().danger)},
                                    {&remarks, colouredIcon("info", theme().defender)}}) {
        for (const PackProblem& problem : *all) {
            found_.push_back(problem);
            const QString file = fontMetrics().elidedText(problem.file, Qt::ElideLeft, 300);
            list_->add({problem.message, QString("%1:%2").arg(file, QString::number(problem.line))}, icon)
                ->setText(0, problem.message); // With its line breaks.
        }
    }
    findings_->setTitle(
        Tr::tr("%n problem(s)", nullptr, static_cast<int>(problems.size())) +
        (remarks.empty() ? QString() : ", " + Tr::tr("%n remark(s)", nullptr, static_cast<int>(remarks.size()))));
    findings_->setVisible(!found_.empty());
    tree_->setProblems(problems);
}

void AuthorPage::jumpTo(const PackProblem& problem) {
    if (!tree_->isEnabled()) {
        if (isVisible()) // A double click comes twice.
            emit pageRequested(new FilePage(authoring_.services, document_.folder(), problem));
        return;
    }
    showPlace({.exercise = problem.exercise, .file = problem.file, .line = problem.line});
}

void AuthorPage::check(const std::function<void()>& next) {
    const auto run = std::bind_front(checkPack, document_.folder(), std::ref(authoring_.services.worker));
    const auto checked = [this, next](int revision, const PackReading& reading) {
        showFindings(reading.problems, reading.remarks);
        document_.refresh();
        noticeIsTemporary_ = true;
        if (!reading.problems.empty()) {
            notice_->say(Tone::Bad, Tr::tr("Students could not play this yet. Choose a problem to go to its place."));
            if (next)
                named("hand-out-anyway", notice_->offer(Tr::tr("Hand it out anyway"), next));
            list_->setCurrentRow(0);
            list_->setFocus();
            return;
        }
        playableRevision_ = revision;
        notice_->say(Tone::Good, Tr::tr("The pack is playable: %n exercise(s) checked.", nullptr,
                                        static_cast<int>(reading.pack.exercises().size())));
        if (next)
            next();
        else
            notice_->offer(Tr::tr("Hand it out…"), [this] { check([this] { askToHandOut(authoring_); }); });
    };
    leave([=, this] {
        if (playableRevision_ == document_.revision())
            next();
        else
            progressJob_.start(Tr::tr("Checking the pack…"), run, std::bind_front(checked, document_.revision()));
    });
}

void AuthorPage::playAsStudent() {
    const auto pack = std::make_shared<const Pack>(document_.stored().pack);
    if (const Exercise* exercise = pack->find(tree_->current().exercise))
        emit pageRequested(
            makeLessonPage(authoring_.services, {pack, exercise, std::make_shared<ProgressStore>(), true}));
}

} // namespace duel
