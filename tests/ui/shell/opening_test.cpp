#include "engine/packs/format/pack_writer.h"
#include "engine/packs/sharing/student_edition.h"
#include "tests/support/suite.h"
#include "tests/ui/player.h"
#include "tests/ui/sample_pack.h"

#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>

namespace duel::test {
namespace {

/// Drags files from a file manager that offers to move them, and lets go over the widget.
void dropOn(QWidget* widget, const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData data;
    data.setUrls(urls);
    QWindow* window = widget->window()->windowHandle();
    const QPoint place = widget->mapTo(widget->window(), widget->rect().center());
    const Qt::DropActions offered = Qt::MoveAction | Qt::CopyAction;
    QDragEnterEvent enter(place, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
    QDragMoveEvent move(place, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
    QDropEvent drop(place, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
    for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &drop})
        QCoreApplication::sendEvent(window, event);
    QVERIFY(drop.isAccepted());
    QCOMPARE(enter.dropAction(), Qt::CopyAction);
    QCOMPARE(drop.dropAction(), Qt::CopyAction);
}

} // namespace

class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void aClassDroppedOnAnEditorIsOfferedForANewGameAndTheDraftIsKept() {
        play([](Player& player) {
            const QString file = player.folder() + "/my classes/Ticket.java";
            replaceFile(file, ticketWith("a ride", "a dropped ride").toUtf8());
            const GameId game = player.begin({});
            player.write("mutant-editor", "half a thought");
            dropOn(player.editor("mutant-editor"), {file});
            player.waitToRead("a dropped ride");
            player.control("start-game");
            QCOMPARE(player.store().drafts(game, PlayerId{1})["mutant"], "half a thought");
        });
    }

    void aZipIsInstalledAndAFolderIsPlayedOrEdited() {
        play([](Player& player) {
            const QString folder = player.folder() + "/fares";
            createPack(folder, farePack());
            exportPack(folder, folder + ".ZIP");
            player.launch();
            dropOn(&player.window(), {folder + ".ZIP"});
            player.waitToRead("Fares is installed");
            player.control("exercise-young");

            dropOn(&player.window(), {folder + "/pack.toml"});
            player.control("play-pack");
            player.click("edit-pack");
            player.control("play-as-student");
        });
    }

    void aProjectIsNotRunUntilTheUserSaysSo() {
        play([](Player& player) {
            replaceFile(player.folder() + "/tickets/Ticket.java", ticketSource().toUtf8());
            player.launch();
            dropOn(&player.window(), {player.folder() + "/tickets"});
            QVERIFY(player.control<QLineEdit>("project-folder")->text().endsWith("/tickets"));
            QVERIFY(player.has("analyse"));
        });
    }

    void anythingElseIsRefusedWithTheReasonAndThePageStays() {
        play([](Player& player) {
            const QString notes = player.folder() + "/<b>notes.txt";
            replaceFile(notes, "words");
            player.begin({});
            player.control("submit-mutant");
            for (const auto& [paths, reason] : {std::pair{QStringList{notes}, "<b>notes.txt cannot be opened"},
                                                {{notes + ".java"}, "There is no file or folder"},
                                                {{notes, notes}, "Drop one thing at a time"}}) {
                dropOn(&player.window(), paths);
                player.waitToRead(reason);
                player.press(Qt::Key_Return);
                QVERIFY(player.editor("mutant-editor")->hasFocus());
            }
        });
    }
};

DUEL_TEST(OpeningTest)

} // namespace duel::test

#include "opening_test.moc"
