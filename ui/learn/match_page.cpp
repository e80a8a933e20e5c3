#include "engine/base/tr.h"
#include "engine/packs/format/pack_writer.h"
#include "engine/packs/play/compiled_exercise.h"
#include "ui/board/sources.h"
#include "ui/board/task_view.h"
#include "ui/learn/lesson.h"
#include "ui/learn/student_progress.h"
#include "ui/lobby/games_model.h"
#include "ui/lobby/options_form.h"
#include "ui/services/progress_job.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/notice.h"

#include <QDir>

namespace duel {
namespace {

/// The start of a pack's match: its task, its class, and the options that the teacher has left open.
class MatchPage : public Page {
public:
    MatchPage(WindowServices& services, Lesson lesson)
        : services_(services), lesson_(std::move(lesson)), form_(new OptionsForm),
          notice_(new Notice(Tr::tr("Message"))), loading_(services.disk), starting_(services, services.jvm, *notice_) {
        const Exercise& exercise = *lesson_.exercise;
        PageBar* bar = makeLessonBar(this, lesson_);
        if (const std::optional<Lesson> next = lesson_.next())
            bar->addButton("skip", Tr::tr("Skip"), "pass", {}, Look::Quiet,
                           [this, next] { emit successorRequested(makeLessonPage(services_, *next)); });

        auto* task = new TaskView;
        task->setTexts({.task = exercise.task, .pictures = exercise.images});
        form_->fix(exercise.options);
        QPushButton* begin = makeStartButton("start-game", Tr::tr("Start the game"), {}, [this] { start(); });
        auto* formCard = new Card(Tr::tr("How it is played"), makeScrolled(form_));
        formCard->addFooter(makeRow({begin}));
        fixWidth(formCard, 330);

        QSplitter* reading =
            makeSplitter(Qt::Horizontal,
                         {{new Card(Tr::tr("Your task"), task), 34},
                          {new Card(exercise.classUnderTest.name,
                                    makeSourceView(Tr::tr("Class under test"), exercise.classUnderTest.source)),
                           66}},
                         "match");
        setBody(bar, {notice_, {makeRow({{reading, 1}, formCard}), 1}});
        setFocusProxy(begin);
        if (!lesson_.isPreview)
            offerOpenGame();
    }

    WindowServices* gameServices() override { return lesson_.isPreview ? &previewServices(services_) : &services_; }

private:
    void offerOpenGame() {
        const auto load = [lesson = lesson_, store = &services_.store] {
            return StudentProgress(*lesson.progress, *store).of(*lesson.pack, *lesson.exercise).openGame;
        };
        const auto loaded = [this](const std::optional<GameSummary>& game) {
            if (!game || starting_.isRunning())
                return;
            notice_->say(Tone::Info, Tr::tr("You have an unfinished game of this match: %1.").arg(standingOf(*game)));
            const auto resume = [this, id = game->id] { emit gameRequested(id); };
            named("continue-game", notice_->offer(Tr::tr("Continue it"), resume, Look::Defend))->setFocus();
        };
        // A store that cannot be read says so when the game is created.
        loading_.start(load, loaded, [](const Failure&) {});
    }

    void start() {
        if (starting_.isRunning())
            return;
        const auto create = [lesson = lesson_, options = form_->options(), names = form_->names(),
                             services = gameServices()](const std::stop_token& stop) {
            if (lesson.isPreview) { // The game finds its pictures in an installed pack.
                const QString copy = QDir(services->packs.installedFolder()).filePath(lesson.pack->name);
                QDir(copy).removeRecursively();
                createPack(copy, *lesson.pack);
            }
            return services->store.create(
                CompiledExercise(*lesson.exercise, services->worker, stop).setup(lesson.id(), options, names));
        };
        starting_.start(Tr::tr("Compiling the class…"), create, [this](GameId game) { emit gameRequested(game); });
    }

    WindowServices& services_;
    Lesson lesson_;
    OptionsForm* form_;
    Notice* notice_;
    Job loading_;
    ProgressJob starting_;
};

} // namespace

Page* makeMatchPage(WindowServices& services, const Lesson& lesson) {
    return new MatchPage(services, lesson);
}

} // namespace duel
