#include "ui/home/home_page.h"

#include "engine/base/tr.h"
#include "ui/analysis/project_page.h"
#include "ui/authoring/pages/open_pack_page.h"
#include "ui/board/help.h"
#include "ui/doctor/doctor_page.h"
#include "ui/grading/grading_page.h"
#include "ui/learn/learn_page.h"
#include "ui/lobby/new_game_page.h"
#include "ui/profile/challenges_page.h"
#include "ui/profile/profile_page.h"
#include "ui/room/student/seat_page.h"
#include "ui/room/teacher/open_room_page.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/narrow.h"
#include "ui/widgets/notice.h"

namespace duel {
namespace {

/// One step of the example duel. The marked part of its code has the colour of the side.
QLayout* makeStep(Side side, const QString& caption, const QString& before, const QString& marked,
                  const QString& after) {
    auto* sample = new QLabel(
        Html("marked_code.html",
             {{"before", before}, {"marked", marked}, {"after", after}, {"colour", darkAreaTheme().of(side).name()}})
            .toString());
    sample->setTextFormat(Qt::RichText);
    followLook(sample, [sample] {
        sample->setStyleSheet(
            QString("font-family: '%1'; font-size: %2pt").arg(codeFont().family()).arg(sizedFont(11).pointSizeF()));
    });
    return makeRow({makePicture(colouredIcon(iconNameOf(side), darkAreaTheme().of(side)), 30),
                    {makeColumn({makeLabel(caption, Type::Caption), sample}, 2), 1}},
                   14);
}

QWidget* makeHeader(QPushButton* rules, QPushButton* profile) {
    QWidget* example =
        makeFrame(makeColumn({makeStep(Side::Attacker, Tr::tr("The attacker plants a bug, a mutant, in a Java class."),
                                       "age < 18  →  age ", "<=", " 18"),
                              makeStep(Side::Defender, Tr::tr("The defender writes a JUnit test that kills it."),
                                       "assertEquals(5, fare(", "18", "));")},
                             16, {20, 18, 24, 18}));
    QBoxLayout* title =
        makeColumn({{},
                    makeLabel(Tr::tr("Mutant Duel"), Type::Display),
                    makeParagraph(Tr::tr("Hide bugs. Hunt bugs. Learn what makes a test good."), Type::Body),
                    makeRow({rules, profile, {}}, 8, {0, 8, 0, 0}),
                    {}},
                   2);
    auto* header = new DarkArea;
    header->setLayout(centred(
        makeRow({hiddenIfNarrow(makePicture(applicationIcon(), 112)), {title, 1}, hiddenIfNarrow(example)}, 22), 18));
    return header;
}

} // namespace

/// Home's way into Learn. It shows the progress in the pack that was last played.
class LearnCard : public QPushButton {
public:
    explicit LearnCard(WindowServices& services)
        : services_(services), next_(makeLabel({}, Type::Heading)), count_(makeLabel({}, Type::Caption)),
          meter_(makeMeter(Tr::tr("Progress"))), loading_(services.disk), judging_(services.thinking) {
        setUpButton(this, Look::Card);
        setObjectName("learn");
        setAccessibleName(Tr::tr("Learn"));
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        followLook(this, [this] {
            setStyleSheet(
                QString("QPushButton { background: qlineargradient(x1:0, y1:0, x2:1, y2:1, stop:0 %1, stop:0.8 %2); }")
                    .arg(mix(theme().surface, theme().success, 0.16F).name(), theme().surface.name()));
        });
        next_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QLayout* about = makeColumn(
            {{},
             makeLabel(Tr::tr("Learn"), Type::Title),
             makeParagraph(Tr::tr("New to mutation testing? Start here, with short puzzles that teach one idea each.")),
             {}},
            3);
        setLayout(makeColumn({{makeRow({makePicture(colouredIcon("learn", theme().success), 64), {about, 1}}, 18), 1},
                              makeRow({{next_, 1}, count_}),
                              meter_},
                             8, {20, 8, 20, 18}));
    }

    void reload() {
        const auto loaded = [this](const StudentPacks& student) {
            if (student.packs.empty())
                return;
            const Pack& pack = *student.current()->pack;
            const int done = student.standings.doneIn(pack);
            const auto total = static_cast<int>(pack.exercises().size());
            const Exercise* next = student.standings.nextIn(pack);
            next_->setText(next ? Tr::tr("Next: %1").arg(next->title) : pack.title);
            count_->setText(Tr::tr("%1 of %2 done").arg(done).arg(total));
            meter_->setRange(0, std::max(total, 1));
            meter_->setValue(done);
            setAccessibleDescription(count_->text() + ". " + next_->text());
            judgeChangedPuzzles(judging_, services_, student, [this] { reload(); });
        };
        // Home reports a store that cannot be read, when it lists the games.
        loading_.start([services = &services_](const std::stop_token&) { return loadStudentPacks(*services); }, loaded,
                       [](const Failure&) {});
    }

private:
    WindowServices& services_;
    QLabel* next_;
    QLabel* count_;
    QProgressBar* meter_;
    Job loading_;
    Job judging_;
};

HomePage::HomePage(WindowServices& services)
    : services_(services),
      profile_(named("profiles", makeButton(Tr::tr("Profiles"), Look::Plain, "person", darkAreaTheme()))),
      tabs_(new ChipBar({{}, {}}, {"unfinished", "finished"})), learn_(new LearnCard(services)),
      workerNotice_(new Notice(Tr::tr("Problem with Java"))),
      storeNotice_(new Notice(Tr::tr("Problem with stored games"))),
      list_(new GameList(services, *this, *storeNotice_)), listing_(services.disk) {
    QPushButton* rules = named("rules", makeButton(Tr::tr("Rules"), Look::Plain, "book", darkAreaTheme()));
    showKeys(rules, Qt::Key_F1);
    connect(rules, &QPushButton::clicked, this, [this] { showRules(this, std::nullopt); });

    profile_->setToolTip(Tr::tr("Your history, progress and weak spots, and who is playing"));
    onClick(profile_, [this] { emit pageRequested(new ProfilePage(services_)); });

    QWidget* solo = named("solo", makeModeCard(Mode::SoloDefend, "computer", Tr::tr("Play the computer"),
                                               Tr::tr("Attack or defend, at three strengths, with a coach.")));
    QWidget* twoPlayers =
        named("two-players", makeModeCard(Mode::HotSeat, "players", Tr::tr("Two players"),
                                          Tr::tr("Take turns at this keyboard. Teams can play too.")));
    QWidget* practice = named("practice", makeModeCard(Mode::Practice, "target", Tr::tr("Practice"),
                                                       Tr::tr("Play both sides yourself, with no turns.")));
    QWidget* analyse = makeChoiceCard("analyse-project",
                                      {"magnifier", theme().success, Tr::tr("Analyse a project"),
                                       Tr::tr("Find the tests that your own code is missing.")},
                                      [this] { emit pageRequested(new ProjectPage(services_)); });
    QWidget* challenges = makeChoiceCard("challenges",
                                         {"trophy", theme().warning, Tr::tr("Challenges"),
                                          Tr::tr("Today's game, a ladder of classes, and achievements.")},
                                         [this] { emit pageRequested(new ChallengesPage(services_)); });
    QWidget* join = makeChoiceCard(
        "join-room",
        {"players", theme().defender, Tr::tr("Join a room"), Tr::tr("Play with your class, by your teacher's link.")},
        [this] { askToJoin(*this, services_); });

    QBoxLayout* body = makeColumn({workerNotice_,
                                   storeNotice_,
                                   {makeRow({{makeLearning(), 43}, {makeGamesCard(), 57}}, 16), 1},
                                   makeRow({{solo, 1}, {challenges, 1}, {twoPlayers, 1}}, 16),
                                   makeRow({{join, 1}, {practice, 1}, {analyse, 1}}, 16)},
                                  16);
    setLayout(makeColumn({makeHeader(rules, profile_), {makeScrolled(makeBox(centred(body, 16))), 1}}, 0));
    setFocusProxy(learn_);
    showGames();
}

QWidget* HomePage::makeLearning() {
    const auto button = [](const QString& caption, const QString& icon, const std::function<void()>& action) {
        return onClick(makeButton(caption, Look::Card, icon), action);
    };
    onClick(learn_, [this] { emit pageRequested(new LearnPage(services_)); });
    const auto install = [this] {
        auto* page = new LearnPage(services_);
        emit pageRequested(page);
        page->askToInstall();
    };
    return makeBox(
        makeColumn({{learn_, 1},
                    makeRow({named("install-pack", button(Tr::tr("Install a pack"), "install", install)),
                             named("open-room", button(Tr::tr("Open a room"), "players",
                                                       [this] { emit pageRequested(new OpenRoomPage(services_)); }))}),
                    makeRow({named("author-pack", button(Tr::tr("Author a pack"), "pencil",
                                                         [this] { emit pageRequested(new OpenPackPage(services_)); })),
                             named("grade", button(Tr::tr("Grade"), "grade",
                                                   [this] { emit pageRequested(new GradingPage(services_)); }))})}));
}

QWidget* HomePage::makeGamesCard() {
    auto* card = new Card(Tr::tr("Continue"), list_);
    card->addTool(tabs_);
    connect(tabs_, &ChipBar::chosen, this, [this, card](int tab) {
        card->setTitle(tab == 0 ? Tr::tr("Continue") : Tr::tr("Look back"));
        showGames();
    });
    return card;
}

QWidget* HomePage::makeModeCard(Mode mode, const QString& icon, const QString& title, const QString& text) {
    return makeChoiceCard({}, {icon, mode == Mode::HotSeat ? theme().attacker : theme().defender, title, text},
                          [this, mode] { emit pageRequested(new NewGamePage(services_, mode)); });
}

void HomePage::resume() {
    const auto read = [services = &services_](const std::stop_token&) {
        const Profile profile = resolveProfile(*services);
        return std::pair(profile, services->store.list());
    };
    listing_.start(
        read,
        [this](const std::pair<Profile, std::vector<GameSummary>>& found) {
            storeNotice_->hide();
            std::tie(services_.profile, games_) = found;
            const QString name =
                profile_->fontMetrics().elidedText(services_.profile.name, Qt::ElideRight, scaled(130));
            setCaption(profile_, name.isEmpty() ? Tr::tr("Profiles") : Tr::tr("Profile: %1").arg(name));
            showGames();
        },
        [this](const Failure& failure) {
            showFailure(*storeNotice_, failure, services_, [this] { resume(); });
            offerDoctor(*storeNotice_, this, services_);
        });
    learn_->reload();
}

void HomePage::showGames() {
    std::vector<GameSummary> unfinished;
    std::vector<GameSummary> finished;
    for (const GameSummary& game : games_)
        (game.phase == Phase::Over ? finished : unfinished).push_back(game);
    setCaption(tabs_->chip(0), Tr::tr("Unfinished %1").arg(unfinished.size()));
    setCaption(tabs_->chip(1), Tr::tr("Finished %1").arg(finished.size()));
    const bool showsFinished = tabs_->current() == 1;
    list_->setGames(showsFinished ? finished : unfinished);
    list_->setPlaceholder(showsFinished
                              ? Tr::tr("Finished games will appear here, with every mutant and test revealed.")
                              : Tr::tr("Games that you leave unfinished will wait for you here. Start one below."));
}

} // namespace duel
