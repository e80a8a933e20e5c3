#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <memory>

namespace duel::test {

struct Finished {
    int status = 0; ///< -1 after a crash.
    QString out{};
    QString err{};

    /// The object on a line of the output.
    QJsonObject json(int line = 0) const;
};

/// A running `game play`.
class PlayProcess {
public:
    explicit PlayProcess(std::unique_ptr<QProcess> process) : process_(std::move(process)) {}
    Q_DISABLE_COPY_MOVE(PlayProcess)
    ~PlayProcess() { quit(); }

    /// Sends a move and waits for its answer.
    QJsonObject send(const QJsonObject& move);
    /// Waits for the next answer.
    QJsonObject answer();
    /// Ends the input, and returns the exit status.
    int quit();
    QProcess& process() { return *process_; }

private:
    std::unique_ptr<QProcess> process_;
};

/// The real program without a display, in a working folder and on a data folder of its own. Both have spaces.
class Program {
public:
    Program();

    QString path(const QString& name) const { return folder_.filePath(name); }
    /// Writes a file below the working folder, and returns its name.
    QString write(const QString& name, const QByteArray& contents) const;

    std::unique_ptr<QProcess> start(const QStringList& arguments) const;
    Finished run(const QStringList& arguments, const QByteArray& input = {}) const;
    /// Starts a game on `scaleClass`, and returns its number.
    QString newGame(const QStringList& options = {}) const;
    PlayProcess play(const QString& game) const { return PlayProcess(start({"game", "play", game})); }
    QJsonObject show(const QString& game) const { return run({"game", "show", game, "--json"}).json(); }

    /// From now on the program finds no JDK, and nothing on the PATH.
    void hideJdks();
    /// Runs the program as an ordinary user who may make no user namespace.
    void forbidNamespaces();

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QStringList wrapper{}; ///< A command that the program is run through.

private:
    QTemporaryDir folder_;
};

// A class with two lines to attack, and moves on it.

QString scaleClass(const QString& twice = "x * 2", const QString& next = "x + 1");
QString scaleTest(const QString& body);

QJsonObject attack(const QString& source);
QJsonObject defend(const QString& body);
/// A move of any kind, on a mutant if one is given, with a proof if its body is given.
QJsonObject plain(const char* kind, int mutant = 0, const QString& body = {});

/// The values of some keys as compact JSON, apart by spaces.
QString fields(const QJsonObject& object, const QString& keys);
/// An accepted answer's score as "3:2", or why it was not accepted.
QString scoreOf(const QJsonObject& answer);

} // namespace duel::test
