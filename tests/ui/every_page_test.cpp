#include "engine/base/files.h"
#include "engine/base/language.h"
#include "engine/base/paths.h"
#include "engine/grading/hand_in.h"
#include "engine/packs/format/pack_reader.h"
#include "engine/packs/format/pack_writer.h"
#include "engine/room/host/room_host.h"
#include "tests/support/suite.h"
#include "tests/ui/inspection.h"
#include "tests/ui/player.h"
#include "ui/doctor/doctor_page.h"
#include "ui/learn/lesson.h"
#include "ui/shell/about.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QSpinBox>

namespace duel::test {
namespace {

/// Presses Tab, or F6 in an editor of code, until the focus is back where it began.
QWidgetList tabRound(const Player& player) {
    QWidgetList visited;
    while (!visited.contains(QApplication::focusWidget())) {
        visited << QApplication::focusWidget();
        player.press(qobject_cast<CodeEditor*>(visited.back()) ? Qt::Key_F6 : Qt::Key_Tab);
    }
    return visited;
}

} // namespace

/// Goes to every page and sheet, in any language, and tries the keyboard on each. The manual's pictures are taken on
/// the way, so its packs, hand-ins and project look like real ones.
class Walk {
public:
    Walk(Player& player, QString language)
        : player_(player), language_(std::move(language)),
          course_(std::make_shared<const Pack>(loadPack(shareFolder() + "/exercises/packs/course"))) {
        const bool isSmall = language_.endsWith("-small");
        replaceFile(player.folder() + "/settings.ini",
                    "language=" + language_.left(2).toUtf8() + (isSmall ? "\ntext-size=135" : ""));
        if (isSmall)
            player.useScreen({1024, 640});
    }

    void shell() const {
        player_.launch();
        visit("home", "practice");
        player_.press(Qt::Key_F1);
        visit("help-rules", "close");
        player_.press(Qt::Key_F1, Qt::ShiftModifier);
        visit("help-glossary", "find-word");
        player_.press(Qt::Key_K, Qt::ControlModifier);
        visit("help-keys", "close");
        player_.press(Qt::Key_Comma, Qt::ControlModifier);
        visit("settings", "text-size");
        showAbout(player_.window().top(), player_.folder());
        visit("about", "close");
        player_.window().visit<DoctorPage>();
        visit("doctor", "copy-report");
        fromHome("challenges");
        visit("challenges", "daily");
        player_.click("show-achievements");
        visit("achievements", "daily");
        for (const QString mode : {"solo", "two-players", "practice"}) {
            fromHome(mode);
            player_.click("options");
            visit("new-" + mode, "start-game");
        }
    }

    void game() const {
        player_.begin({.mode = Mode::HotSeat, .timeLimit = std::chrono::minutes(30), .hotSeatHints = true},
                      {{"Ada"}, {"Ben"}});
        player_.takeTurn();
        visit("attack", "submit-mutant");
        player_.attack("< 18", "<= 18");
        visit("turn-change", "start-turn");
        player_.takeTurn();
        player_.click("claim-equivalent");
        visit("defend", "confirm");
        player_.click("confirm");
        player_.waitUntil([this] { return !player_.has("claim-equivalent"); }, "the claim");
        player_.defend("assertEquals(2, new Ticket().fare(3));");
        player_.takeTurn();
        visit("claim", "prove");
        player_.press(Qt::Key_F2);
        visit("timeline", "close");
        player_.click("end-game");
        player_.click("confirm");
        for (const QString tab : {"overview", "mutants-and-tests", "kill-matrix", "replay"}) {
            player_.click(tab);
            visit("debrief-" + tab.section('-', 0, 0), "rematch");
        }
        fromHome("profiles");
        visit("profiles", "new-profile");
        player_.begin({.timeLimit = std::chrono::minutes(20), .witnessRequired = true});
        visit("practice", "witness-editor");
    }

    void learning() const {
        player_.launch();
        fromHome("learn");
        visit("learn", "next-exercise");
        player_.click("hand-in");
        visit("hand-in", "student-name");
        player_.click("install-pack");
        visit("install", "submit");
        openLesson("first-defence");
        visit("defender-puzzle", "submit-test");
        openLesson("first-attack");
        player_.write("mutant-editor", player_.editor("mutant-editor")->text().replace("days * 2", "days - 2"));
        player_.click("submit-mutant");
        player_.control("view-diff");
        player_.press(Qt::Key_F7);
        visit("puzzle", "submit-mutant");
        player_.press(Qt::Key_F2);
        visit("attempts", "attempts");
        openLesson("first-claim");
        visit("equivalence-puzzle", "say-equivalent");
        openLesson("campfire");
        visit("match", "start-game");
        player_.click("start-game");
        visit("match-game", "claim-equivalent");
        player_.press(Qt::Key_F4);
        visit("match-task", "close");
    }

    void teaching() const {
        const Pack pack = teachersPack();
        createPack(player_.folder() + "/testing-101", pack);
        player_.launch();
        fromHome("author-pack");
        visit("open-pack", "new-pack");
        player_.click("new-pack");
        visit("new-pack", "submit");
        player_.click("import-puzzles");
        visit("import", "submit");
        player_.window().open(player_.folder() + "/testing-101");
        visit("open-pack", "edit-pack");
        player_.click("edit-pack");
        for (const QString tab : {"texts", "class", "mutants", "tests", "solutions", "settings"}) {
            player_.click(tab);
            visit("author-" + tab, "check");
        }
        player_.click("kill-matrix");
        selectFirstRow("matrix");
        visit("authoring", "check");
        player_.click("hand-out");
        visit("hand-out", "export-zip");
        player_.click("show-history");
        visit("history", "snapshots");

        writeHandIns(pack);
        fromHome("grade");
        player_.pick("pack", pack.title);
        player_.fill("hand-ins", "~/week-1");
        player_.click("grade");
        selectFirstRow("grade-table");
        visit("grading", "open-feedback");
    }

    void rooms() const {
        player_.launch();
        fromHome("open-room");
        player_.click("more-options");
        player_.fill("listen", "127.0.0.1");
        player_.control<QSpinBox>("port")->setValue(0);
        visit("open-room", "open");
        player_.click("open");
        visit("console", "start-room");
        player_.click("start-room");
        player_.control("end-room");
        player_.press(Qt::Key_Home, Qt::AltModifier);
        player_.control("two-players");

        const RoomHost host(RoomFolder(player_.folder(), 1));
        player_.click("join-room");
        player_.fill("link", host.link());
        player_.fill("name", "Ada");
        visit("join", "submit");
        player_.click("submit");
        visit("seat", "submit-mutant");
    }

    void analysing() const {
        for (const char* name : {"full-moon", "parrot", "just-right"}) {
            const Exercise& exercise = *course_->find(name);
            const QString sources = player_.folder() + "/fairy-tales/src/";
            const QString test = subjectOf(exercise).testName();
            replaceFile(sources + "main/java/" + exercise.classUnderTest.name, exercise.classUnderTest.source.toUtf8());
            replaceFile(sources + "test/java/" + test + ".java", exercise.teacher.solutions.front().source.toUtf8());
        }
        player_.launch();
        fromHome("analyse-project");
        player_.fill("project-folder", "~/fairy-tales");
        player_.click("options");
        visit("project", "analyse");
        player_.click("analyse");
        player_.control("open-report");
        player_.pick("files", "Parrot.java");
        visit("analysis", "suggest-test");
    }

private:
    /// Waits for a control that shows that the page is ready.
    void visit(const QString& name, const QString& control) const {
        player_.control(control);
        player_.look(language_ + '-' + name);
        const QWidget* front = frontOf(player_.window());
        QVERIFY2(front->isAncestorOf(QApplication::focusWidget()), qPrintable(name + " does not have the focus"));
        QWidgetList controls;
        QWidgetList visited;
        while (controls != controlsIn(*front)) { // Work in the background may replace some of them.
            controls = controlsIn(*front);
            visited = tabRound(player_);
        }
        QStringList flaws;
        for (const QWidget* each : controls)
            if (!visited.contains(each))
                flaws << "Tab misses " + describeWidget(each);
        // A ring has one step back, from its end to its start.
        if (const QStringList steps = backwardSteps(visited + QWidgetList{visited.front()}); steps.size() > 1)
            flaws << steps;
        QVERIFY2(flaws.isEmpty(), qPrintable(name + ": " + flaws.join("; ")));
    }

    void fromHome(const QString& button) const {
        player_.press(Qt::Key_Home, Qt::AltModifier);
        player_.control("two-players");
        player_.control("analyse-project");
        player_.click(button);
    }

    void openLesson(const QString& name) const {
        fromHome("learn");
        WindowServices& services = player_.window().services();
        emit player_.window().top()->pageRequested(
            makeLessonPage(services, {course_, course_->find(name), services.progress}));
    }

    void selectFirstRow(const QString& table) const {
        auto* view = player_.control<QAbstractItemView>(table);
        player_.waitUntil([view] { return view->model()->rowCount() > 0; }, table);
        view->setCurrentIndex(view->model()->index(0, 0));
    }

    Pack teachersPack() const {
        Chapter week{"Week 1"};
        for (const char* name : {"full-moon", "parrot", "just-right"})
            week.exercises.push_back(*course_->find(name));
        return {"testing-101", "Testing 101", {}, {week}};
    }

    /// Each student leaves out other solutions.
    void writeHandIns(const Pack& pack) const {
        for (int student = 1; student <= 5; ++student) {
            HandIn work{QString("Student %1").arg(student), pack.name, QDateTime::currentDateTime()};
            for (int index = 0; const Exercise* exercise : pack.exercises())
                for (const JavaFile& solution : exercise->teacher.solutions)
                    if (++index % (2 * student) != 0)
                        work.exercises[exercise->name].attempts.push_back(
                            {{SubmissionKind::Test, solution.source}, AttemptResult::Solved, work.time});
            writeHandIn(QString("%1/week-1/%2.zip").arg(player_.folder()).arg(student), work);
        }
    }

    Player& player_;
    QString language_;
    std::shared_ptr<const Pack> course_;
};

class EveryPageTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("language");
        // German has the longest texts, so it is the one for a small screen with large text.
        for (const QString& language : languages() + QStringList{"de-small"})
            QTest::newRow(qPrintable(language)) << language;
    }

    void cleanup() { installLanguage(); }

    void shell() { walk(&Walk::shell); }
    void game() { walk(&Walk::game); }
    void learning() { walk(&Walk::learning); }
    void teaching() { walk(&Walk::teaching); }
    void rooms() { walk(&Walk::rooms); }
    void analysing() { walk(&Walk::analysing); }

private:
    static void walk(void (Walk::*part)() const) {
        QFETCH_GLOBAL(QString, language);
        const auto restore = qScopeGuard([home = qgetenv("HOME"), data = qgetenv("XDG_DATA_HOME")] {
            qputenv("HOME", home);
            qputenv("XDG_DATA_HOME", data);
        });
        play([&](Player& player) {
            qputenv("HOME", player.folder().toUtf8());
            qunsetenv("XDG_DATA_HOME");
            (Walk(player, language).*part)();
        });
    }
};

DUEL_TEST(EveryPageTest)

} // namespace duel::test

#include "every_page_test.moc"
