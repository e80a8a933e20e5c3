#include "ui/profile/challenges_page.h"

#include "engine/base/tr.h"
#include "engine/game/daily.h"
#include "engine/game/wording.h"
#include "engine/judge/subject_loader.h"
#include "engine/profile/ladder.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/notice.h"

#include <QGridLayout>
#include <QRandomGenerator>

namespace duel {
namespace {

QString resultText(const SoloResult& result) {
    return (result.won                   ? Tr::tr("Won %1 : %2")
            : result.own == result.other ? Tr::tr("Drawn %1 : %2")
                                         : Tr::tr("Lost %1 : %2"))
        .arg(result.own)
        .arg(result.other);
}

/// The results of the six days before.
QString weekText(const std::vector<GameSummary>& games, QDate today, const QStringList& classes) {
    QStringList days;
    for (QDate day = today.addDays(-6); day < today; day = day.addDays(1))
        if (const std::optional<GameSummary> game = dailyGame(games, day, classes); game && game->phase == Phase::Over)
            days << QLocale().dayName(day.dayOfWeek(), QLocale::ShortFormat) + ": " + resultText(resultOf(*game));
    return days.join(" · ");
}

} // namespace

ChallengesPage::ChallengesPage(WindowServices& services)
    : services_(services), notice_(new Notice(Tr::tr("Message"))),
      tabs_(new ChipBar({Tr::tr("Ladder: I defend"), Tr::tr("Ladder: I attack"), Tr::tr("Achievements")},
                        {"defender-ladder", "attacker-ladder", "show-achievements"})),
      dailyPlace_(makeColumn({})), scrolled_(makeScrolled(new QWidget)), loading_(services.disk),
      starting_(services.jvm) {
    auto* card = new Card({}, scrolled_);
    card->replaceTitle(tabs_);
    setLayout(makeColumn({new PageBar(this, Tr::tr("Home"), Tr::tr("Challenges")),
                          {centred(makeColumn({notice_, dailyPlace_, {card, 1}}), 10), 1}},
                         0));
    setFocusProxy(tabs_->chip(0));
    connect(tabs_, &ChipBar::chosen, this, &ChallengesPage::showRecord);
    ChallengesPage::resume();
}

void ChallengesPage::resume() {
    loading_.start(
        [store = &services_.store] {
            return Record{readBundledClasses(), store->list(), earnedAchievements(*store)};
        },
        [this](const Record& record) {
            record_ = record;
            hideAndDelete(daily_);
            dailyPlace_->addWidget(daily_ = makeDaily());
            setCaption(tabs_->chip(2),
                       Tr::tr("Achievements: %1 of %2").arg(record.earned.size()).arg(achievements().size()));
            showRecord();
        },
        offerRetry(*notice_, services_, [this] { resume(); }));
}

void ChallengesPage::showRecord() {
    const int tab = tabs_->current();
    setScrolled(scrolled_, tab == 2 ? makeAchievements() : makeLadder(tab == 0 ? Mode::SoloDefend : Mode::SoloAttack));
}

QStringList ChallengesPage::classNames() const {
    QStringList names;
    for (const OfferedClass& each : record_.classes)
        names << each.name;
    return names;
}

QWidget* ChallengesPage::makeDaily() {
    const QDate today = QDate::currentDate();
    const Options options = dailyOptions(today);
    const QString name = dailyClass(today, classNames());
    const std::optional<GameSummary> played = dailyGame(record_.games, today, classNames());
    const bool isOver = played && played->phase == Phase::Over;
    const QString task = (options.mode == Mode::SoloDefend
                              ? Tr::tr("Defend %1 against %2, in %n round(s) without hints.", nullptr, options.rounds)
                              : Tr::tr("Attack %1 against %2, in %n round(s) without hints.", nullptr, options.rounds))
                             .arg(name, strengthName(options.opponent));
    QBoxLayout* words = makeColumn(
        {makeParagraph(Tr::tr("Daily challenge, %1").arg(QLocale().toString(today, QLocale::ShortFormat)), Type::Title),
         makeParagraph(task + ' ' +
                           (isOver ? Tr::tr("Your result: %1.").arg(resultText(resultOf(*played)))
                                   : Tr::tr("Everybody gets the same game today, and one try.")),
                       Type::Body)},
        2);
    if (const QString week = weekText(record_.games, today, classNames()); !week.isEmpty())
        words->addWidget(makeParagraph(week, Type::Caption));
    QPushButton* button = named("daily", makeButton(isOver   ? Tr::tr("Look back")
                                                    : played ? Tr::tr("Continue")
                                                             : Tr::tr("Play"),
                                                    Look::Defend, "try"));
    button->setProperty("large", true);
    onClick(button, [this, played, name, options] {
        if (played)
            emit gameRequested(played->id);
        else
            play(name, options);
    });
    return makeBannerFrame(
        theme().warning,
        makeRow({makePicture(colouredIcon("target", theme().warning), 44), {words, 1}, button}, 14, {16, 10, 14, 10}));
}

QWidget* ChallengesPage::makeLadder(Mode mode) {
    auto* grid = new QGridLayout;
    grid->setContentsMargins(14, 8, 14, 8);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(0, 2);
    const std::optional<LadderStep> next = nextStep(record_.games, classNames(), mode);
    for (int row = 1; const OfferedClass& each : record_.classes) {
        QLabel* name = makeLabel(each.name, Type::Heading);
        name->setToolTip(htmlOf(each.description));
        grid->addWidget(name, row, 0);
        for (const Strength strength : {Strength::Easy, Strength::Normal, Strength::Hard}) {
            const int column = static_cast<int>(strength) + 1;
            if (row == 1) {
                grid->addWidget(makeLabel(strengthName(strength), Type::Caption), 0, column, Qt::AlignHCenter);
                grid->setColumnStretch(column, 2);
            }
            const LadderStep step{each.name, mode, strength};
            const std::optional<SoloResult> best = bestResult(record_.games, step);
            QPushButton* button =
                named("step-" + each.name + '-' + nameOf(strength),
                      makeButton(best ? resultText(*best) : Tr::tr("Play"), step == next ? Look::Defend : Look::Plain,
                                 best && best->won ? "trophy" : ""));
            button->setAccessibleDescription(each.name + ", " + strengthName(strength));
            onClick(button,
                    [this, step] { play(step.className, optionsOf(step, QRandomGenerator::global()->generate())); });
            grid->addWidget(button, row, column);
        }
        ++row;
    }
    return makeBox(makeColumn({grid, {}}));
}

QWidget* ChallengesPage::makeAchievements() const {
    constexpr int columns = 2;
    auto* grid = new QGridLayout;
    grid->setContentsMargins(14, 10, 14, 10);
    grid->setSpacing(12);
    for (int index = 0; const Achievement& each : achievements()) {
        const auto earned = record_.earned.find(&each);
        const bool has = earned != record_.earned.end();
        const QString when =
            has ? ' ' + Tr::tr("Earned on %1, %2.")
                            .arg(earned->second.caption(),
                                 QLocale().toString(earned->second.lastPlayed.date(), QLocale::ShortFormat))
                : QString();
        QLabel* icon = makePicture(
            colouredIcon(has ? "trophy" : iconNameOf(each.side), has ? theme().success : theme().muted), 28);
        grid->addLayout(
            makeRow({{icon, 0, Qt::AlignTop},
                     {makeColumn(
                          {makeParagraph(each.name(), Type::Heading), makeParagraph(each.condition() + when), {}}, 0),
                      1}},
                    10),
            index / columns, index % columns);
        grid->setColumnStretch(index++ % columns, 1);
    }
    return makeBox(makeColumn({grid, {}}));
}

void ChallengesPage::play(const QString& className, const Options& options) {
    const auto found = std::ranges::find(record_.classes, className, &OfferedClass::name);
    if (starting_.isRunning() || found == record_.classes.end())
        return;
    notice_->say(Tone::Waiting, Tr::tr("Compiling the class…"));
    starting_.start(
        [services = &services_, path = found->path, options](const std::stop_token& stop) {
            return services->store.create({loadSubject(path, services->worker, stop), options});
        },
        [this](GameId game) { emit gameRequested(game); },
        offerRetry(*notice_, services_, [this, className, options] { play(className, options); }));
}

} // namespace duel
