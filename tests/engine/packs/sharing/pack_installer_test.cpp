#include "engine/packs/sharing/git_download.h"
#include "engine/packs/sharing/pack_installer.h"
#include "engine/packs/sharing/student_edition.h"
#include "tests/engine/packs/sharing/authored_pack.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QScopeGuard>
#include <QTcpServer>
#include <QTest>
#include <QUrl>

#include <fcntl.h>
#include <future>
#include <unistd.h>

namespace duel::test {

class PackInstallerTest : public QObject {
    Q_OBJECT

    PackLibrary library() const { return {room_->path("built-in"), room_->path("packs")}; }
    PackInstallation install(const QString& source) const { return installPack(library(), source); }
    QString urlOf(const QString& name) const { return QUrl::fromLocalFile(room_->path(name)).toString(); }

    void handOut() const {
        publishPack(folder_, room_->path("served/course"));
        exportPack(folder_, room_->path("course.zip"));
    }

    void addAnExercise() const {
        writeAuthoredExercise(*room_, "second");
        room_->write("course/pack.toml", courseManifest("\"förste\", \"second\""));
        room_->write("course/exercises/förste/task.md", "Kill it now.\n");
    }

    QString servedUrl() const { return QString("git://127.0.0.1:%1/course").arg(server_->serverPort()); }

    /// Listens on loopback, and lets `git daemon` answer each connection.
    class GitServer : public QTcpServer {
    public:
        QString base;

    protected:
        void incomingConnection(qintptr socket) override {
            QProcess daemon;
            daemon.setChildProcessModifier([socket] {
                dup2(static_cast<int>(socket), 0);
                dup2(static_cast<int>(socket), 1);
                fcntl(0, F_SETFL, 0);
            });
            daemon.start("git", {"daemon", "--inetd", "--export-all", "--log-destination=none", "--base-path=" + base});
            ::close(static_cast<int>(socket));
            daemon.waitForFinished(120'000);
        }
    };

    /// Does some work on another thread while this one serves.
    template <typename Work>
    PackInstallation serving(const Work& work) {
        std::future<PackInstallation> done = std::async(std::launch::async, work);
        while (done.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready)
            server_->waitForNewConnection(10);
        return done.get();
    }

    /// Serves the published pack as `/web.git`, and returns the server's host and port.
    QString startWebServer(QProcess& server, const QStringList& arguments = {}) const {
        room_->shell("git clone -q --bare served/course web.git; git -C web.git update-server-info");
        server.setWorkingDirectory(room_->path());
        server.start("python3", QStringList{DUEL_SOURCE_DIR "/tests/engine/packs/sharing/web_server.py"} + arguments);
        server.waitForReadyRead(120'000);
        return "127.0.0.1:" + server.readLine().trimmed();
    }

    /// Until the result is destroyed. An empty value removes the variable.
    static auto withVariable(const char* name, const QString& value) {
        const auto set = [name](const QByteArray& text) { text.isEmpty() ? qunsetenv(name) : qputenv(name, text); };
        const QByteArray before = qgetenv(name);
        set(value.toUtf8());
        return qScopeGuard([=] { set(before); });
    }

    std::optional<TestFolder> room_;
    std::optional<GitServer> server_;
    QString folder_;

private slots:
    void init() {
        folder_ = writeAuthoredPack(room_.emplace());
        handOut();
        server_.emplace().base = room_->path("served");
        QVERIFY(server_->listen(QHostAddress::LocalHost));
    }

    void installsAndUpdates_data() {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"zip", "folder", "file URL", "server", "zip as URL"})
            QTest::newRow(kind) << kind;
    }

    void installsAndUpdates() {
        QFETCH(QString, kind);
        const QMap<QString, QString> sources{{"zip", room_->path("course.zip")},
                                             {"folder", room_->path("served/course/")},
                                             {"file URL", urlOf("served/course")},
                                             {"server", ' ' + servedUrl() + '\n'},
                                             {"zip as URL", urlOf("course.zip")}};
        const auto update = [&] { return updatePack(library(), "course"); };
        QCOMPARE(serving([&] { return install(sources[kind]); }).outcome, InstallOutcome::Installed);
        QCOMPARE(library().findExercise("course/förste").exercise.task, "Kill it.\n");
        QCOMPARE(serving(update).outcome, InstallOutcome::Unchanged);

        addAnExercise();
        handOut();
        const PackInstallation done = serving(update);
        QCOMPARE(done.outcome, InstallOutcome::Updated);
        QCOMPARE(done.added + done.changed + done.removed, QStringList({"second", "förste"}));
        QCOMPARE(library().findExercise("course/förste").exercise.task, "Kill it now.\n");
        QCOMPARE(room_->shell("ls -A packs"), "course");
    }

    void installsWhatPeopleZipAndPush() {
        room_->shell(
            "mkdir -p wrap/__MACOSX; cp -r served/course wrap/my\\ pack; echo x >wrap/__MACOSX/x; zip -qr w.zip wrap; "
            "git init -q --bare -b master bare.git; git -C served/course push -q ../../bare.git main");
        QCOMPARE(install(room_->path("w.zip")).exercises, 1);
        QCOMPARE(installPack(library(), room_->path("bare.git"), Replacing::Yes).outcome, InstallOutcome::Unchanged);
    }

    void anAuthorsOwnFolderKeepsItsTeacherMaterial() {
        install(folder_);
        QCOMPARE(library().find("course").pack, loadPack(folder_));
    }

    void followsAHistoryThatWasWrittenAnew() {
        install(urlOf("served/course"));
        QDir(room_->path("served")).removeRecursively();
        addAnExercise();
        handOut();
        QCOMPARE(updatePack(library(), "course").exercises, 2);
    }

    void aFailedUpdateChangesNothing_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << "sed -i 's/format = 1/format = 9/' pack.toml"
                               << "format 9";
        QTest::newRow("misspelt") << "sed -i 's/^title/titel/' pack.toml"
                                  << "titel";
        QTest::newRow("missing") << "rm exercises/*/A.java"
                                 << "A.java is missing";
        QTest::newRow("link") << "ln -s ../../course.zip README.md"
                              << "README.md: This is a symbolic link";
        QTest::newRow("renamed") << "sed -i 's/\"course\"/\"other\"/' pack.toml"
                                 << "a pack called other";
        QTest::newRow("no pack") << "rm pack.toml"
                                 << "is no pack";
    }

    void aFailedUpdateChangesNothing() {
        QFETCH(QString, change);
        QFETCH(QString, cause);
        install(urlOf("served/course"));
        const auto before = room_->files("packs");
        room_->shell("cd served/course; " + change + "; git add -A; git commit -qm worse");
        DUEL_VERIFY_REFUSED(updatePack(library(), "course"), cause);
        QCOMPARE(room_->files("packs"), before);
    }

    void refusesATreeThatLeavesOrSwells() {
        const QString start = "cd served/course; t=$(git rev-parse HEAD^{tree}); ";
        const QString finish = "; git update-ref HEAD $(git commit-tree -m x $t)";
        room_->shell(start +
                     "for i in 1 2 3 4 5 6; do t=$(for n in a b c d e f g h; do printf '40000 tree %s\\t%s\\n' $t $n; "
                     "done | git mktree); done" +
                     finish);
        DUEL_VERIFY_REFUSED(install(urlOf("served/course")), "too large");
        room_->shell(start + "t=$(printf '40000 tree %s\\t..\\n' $t | git mktree)" + finish);
        DUEL_VERIFY_REFUSED(install(urlOf("served/course")), "..: The path leaves");
        QVERIFY(room_->files("packs").isEmpty());
    }

    void cancellingAtAnyStepChangesNothing() {
        install(room_->path("course.zip"));
        const auto before = room_->files("packs");
        addAnExercise();
        handOut();
        for (int last = 0; last < 18; ++last) {
            std::stop_source stop;
            int step = 0;
            const OnPackProgress count = [&](int, int, const QString&) {
                if (step++ == last)
                    stop.request_stop();
            };
            QVERIFY_THROWS_EXCEPTION(Cancelled, updatePack(library(), "course", count, stop.get_token()));
            QCOMPARE(room_->files("packs"), before);
        }
    }

    void cancelsWhileTheServerIsSilent() {
        std::stop_source stop;
        const OnPackProgress cancel = [&](int, int, const QString&) { stop.request_stop(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 installPack(library(), servedUrl(), Replacing::No, cancel, stop.get_token()));
        QVERIFY(library().list().empty());
    }

    void namesASourceThatCannotBeReached() {
        DUEL_VERIFY_REFUSED(serving([&] { return install(servedUrl() + "-typo"); }),
                            "course-typo could not be fetched");
        room_->shell("git init -q --bare empty.git");
        DUEL_VERIFY_REFUSED(install(urlOf("empty.git")), "it is empty");
        DUEL_VERIFY_REFUSED(install(room_->path("nothing.zip")), "no zip or folder");
        QCOMPARE(withoutPassword("https://me:p@ss@example.invalid/a@b"), "https://example.invalid/a@b");
    }

    void speaksTls13AndTrustsTheUsersAuthority() {
        room_->shell("openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out ca.pem -subj /CN=127.0.0.1 "
                     "-addext subjectAltName=IP:127.0.0.1");
        QProcess server;
        const QString url = "https://" + startWebServer(server, {"ca.pem", "key.pem"}) + "/web.git";
        const auto direct = withVariable("no_proxy", "*");
        const auto unset = withVariable("GIT_SSL_CAINFO", {});
        const auto settings = withVariable("GIT_CONFIG_GLOBAL", room_->write("settings", ""));
        DUEL_VERIFY_REFUSED(install(url), "certificate");
        room_->write("settings", "[http]\nsslCAInfo = " + room_->path("ca.pem").toUtf8());
        QCOMPARE(install(url).outcome, InstallOutcome::Installed);
    }

    void takesAProxyWithoutAScheme() {
        QProcess server;
        const QString host = startWebServer(server);
        const auto settings = withVariable("GIT_CONFIG_GLOBAL", room_->write("settings", ""));
        const auto upper = withVariable("NO_PROXY", {});
        const auto lower = withVariable("no_proxy", {});
        const auto proxy = withVariable("http_proxy", host);
        QCOMPARE(install("http://" + host + "/behind-proxy/web.git").outcome, InstallOutcome::Installed);
        DUEL_VERIFY_REFUSED(install("http://" + host + "/behind-proxy/private"), "needs a login");
        const QString refusal = refusalFrom([&] { install("http://me:secret@" + host + "/behind-proxy/lost"); });
        QVERIFY2(refusal.contains("not found") && !refusal.contains("secret"), qPrintable(refusal));
    }

    void takesNoNameThatIsInUse() {
        install(room_->path("course.zip"));
        QCOMPARE(install(room_->path("course.zip")).outcome, InstallOutcome::Unchanged);
        QVERIFY_THROWS_EXCEPTION(PackNameTaken, install(folder_));
        installPack(library(), folder_, Replacing::Yes);
        QCOMPARE(installedFrom(room_->path("packs/course")), folder_);
        removePack(library(), "course");
        room_->shell("mkdir built-in; cp -r course built-in");
        DUEL_VERIFY_REFUSED(install(folder_), "built-in");
        DUEL_VERIFY_REFUSED(removePack(library(), "course"), "built in");
    }

    void removesNothingButInstalledPacks() {
        const auto before = room_->files("course");
        room_->shell("mkdir packs; ln -s ../course packs/course");
        for (const QString& name : {folder_, QString("../course"), QString("."), QString()})
            DUEL_VERIFY_REFUSED(removePack(library(), name), "No pack");
        removePack(library(), "course");
        QCOMPARE(room_->shell("ls -A packs"), "");
        QCOMPARE(room_->files("course"), before);
    }

    void mendsWhatADeadProcessLeft() {
        install(room_->path("course.zip"));
        room_->shell("cd packs; mkdir -p .work/displaced .work/prepared; mv course .work/displaced; "
                     "rm .work/displaced/course/pack.toml");
        QCOMPARE(updatePack(library(), "course").outcome, InstallOutcome::Updated);
        QCOMPARE(library().find("course").pack.title, "Course");
    }
};

DUEL_TEST(PackInstallerTest)

} // namespace duel::test

#include "pack_installer_test.moc"
