#include "engine/base/files.h"
#include "engine/base/language.h"
#include "engine/base/paths.h"
#include "engine/grading/hand_in.h"
#include "engine/packs/format/pack_reader.h"
#include "engine/packs/format/pack_writer.h"
#include "tests/support/suite.h"
#include "tests/ui/inspection.h"
#include "tests/ui/player.h"
#include "ui/doctor/doctor_page.h"
#include "ui/learn/lesson.h"
#include "ui/shell/about.h"

#include <QAbstractItemView>
#include <QApplication>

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
        replaceFile(player.folder() + "/settings.ini", "language=" + language_.toUtf8());
    }

    void shell() const {
        player_.launch();
        visit("home", "Practice");
        player_.press(Qt::Key_F1);
        visit("help-rules", "Close");
        player_.press(Qt::Key_F1, Qt::ShiftModifier);
        visit("help-glossary", "Find a word");
        player_.press(Qt::Key_K, Qt::ControlModifier);
        visit("help-keys", "Close");
        player_.press(Qt::Key_Comma, Qt::ControlModifier);
        visit("settings", "Text size");
        showAbout(player_.window().top(), player_.folder());
        visit("about", "Close");
        player_.window().visit<DoctorPage>();
        visit("doctor", "Copy the report");
        for (const QString mode : {"Play the computer", "Two players", "Practice"}) {
            fromHome(mode);
            player_.click("Options");
            visit("new-" + mode.section(' ', -1).toLower(), "Start the game");
        }
    }

    void game() const {
        player_.begin({.mode = Mode::HotSeat,
                       .timeLimit = std::chrono::minutes(30),
                       .attackers = {"Ada"},
                       .defenders = {"Ben"},
                       .hotSeatHints = true});
        player_.takeTurn();
        visit("attack", "Attack!");
        player_.attack("< 18", "<= 18");
        visit("curtain", "Start my turn");
        player_.takeTurn();
        player_.click("Claim Equivalent");
        visit("defend", "Claim it");
        player_.click("Claim it");
        player_.waitUntil([this] { return !player_.has("Claim Equivalent"); }, "the claim");
        player_.defend("assertEquals(2, new Ticket().fare(3));");
        player_.takeTurn();
        visit("claim", "Prove");
        player_.press(Qt::Key_F2);
        visit("timeline", "Close");
        player_.click("Resign");
        player_.click("Resign the game");
        for (const QString tab : {"Overview", "Mutants and tests", "Kill matrix", "Replay"}) {
            player_.click(tab);
            visit("debrief-" + tab.section(' ', 0, 0).toLower(), "Rematch");
        }
        fromHome("Profiles");
        visit("profiles", "New profile…");
        player_.begin({.timeLimit = std::chrono::minutes(20), .witnessRequired = true});
        visit("practice", "Your witness");
    }

    void learning() const {
        player_.launch();
        fromHome("Learn");
        visit("learn", "Start");
        player_.click("Hand in…");
        visit("hand-in", "Your name");
        player_.click("Install a pack…");
        visit("install", "Install");
        openLesson("first-defence");
        visit("defender-puzzle", "Defend!");
        openLesson("first-attack");
        player_.write("Your mutant", player_.editor("Your mutant")->text().replace("days * 2", "days - 2"));
        player_.click("Attack!");
        player_.control("View Diff");
        player_.press(Qt::Key_F7);
        visit("puzzle", "Attack!");
        player_.press(Qt::Key_F2);
        visit("attempts", "Attempts");
        openLesson("first-claim");
        visit("equivalence-puzzle", "It is equivalent");
        openLesson("campfire");
        visit("match", "Start the game");
        player_.click("Start the game");
        visit("match-game", "Claim Equivalent");
        player_.press(Qt::Key_F4);
        visit("match-task", "Close");
    }

    void teaching() const {
        const Pack pack = teachersPack();
        createPack(player_.folder() + "/testing-101", pack);
        player_.launch();
        fromHome("Author a pack");
        visit("desk", "New pack");
        player_.click("New pack");
        visit("new-pack", "Create");
        player_.click("Import puzzles");
        visit("import", "Import");
        player_.window().open(player_.folder() + "/testing-101");
        visit("open-pack", "Edit it");
        player_.click("Edit it");
        for (const QString tab : {"Texts", "Class", "Mutants", "Tests", "Solutions", "Settings"}) {
            player_.click(tab);
            visit("author-" + tab.toLower(), "Check");
        }
        player_.click("Kill matrix");
        selectFirstRow("Mutants by tests");
        visit("authoring", "Check");
        player_.click("Hand out");
        visit("hand-out", "Export a zip");
        player_.click("History");
        visit("history", "Snapshots");

        writeHandIns(pack);
        fromHome("Grade");
        player_.pick("Pack", pack.title);
        player_.fill("Hand-ins", "~/week-1");
        player_.click("Grade");
        selectFirstRow("Grades");
        visit("grading", "Open the feedback");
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
        fromHome("Analyse a project");
        player_.fill("Project's folder", "~/fairy-tales");
        player_.click("Options");
        visit("project", "Analyse");
        player_.click("Analyse");
        player_.control("Open the report");
        player_.pick("Files", "Parrot.java");
        visit("analysis", "Suggest a test");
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
        player_.control("Two players");
        player_.control("Analyse a project");
        player_.click(button);
    }

    void openLesson(const QString& name) const {
        fromHome("Learn");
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
        for (const QString& language : languages())
            QTest::newRow(qPrintable(language)) << language;
    }

    void cleanup() { installLanguage(); }

    void shell() { walk(&Walk::shell); }
    void game() { walk(&Walk::game); }
    void learning() { walk(&Walk::learning); }
    void teaching() { walk(&Walk::teaching); }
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
