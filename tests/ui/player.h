#pragma once

#include "engine/jvm/worker.h"
#include "engine/store/game_store.h"
#include "ui/editor/code_editor.h"
#include "ui/shell/main_window.h"

#include <QTemporaryDir>
#include <QTest>

namespace duel::test {

/// The class that the window's tests play on. `age < 18` is on line 4.
QString ticketSource();
QString ticketWith(const QString& from, const QString& to);
QString ticketTest(const QString& statement);

/// Uses the real window as a person would, finding controls by their object names, on a data folder of its own.
/// Whatever it waits for in vain throws, which fails the test with all that the window shows.
class Player {
public:
    Player();
    ~Player();
    Q_DISABLE_COPY_MOVE(Player)

    GameStore& store() { return store_; }
    Worker& worker() const;
    QString folder() const { return folder_.path(); }
    PackLibrary packs() const;
    MainWindow& window() const { return *window_; }

    /// The next window fills a screen of that size, and `look` checks that everything fits on it.
    void useScreen(QSize size) { screen_ = size; }
    void launch();
    /// Closes the window as its close button does.
    void quit();
    /// Stores a game on the ticket class, launches, and opens it.
    GameId begin(const Options& options, const TeamNames& names = {});

    /// Waits for a visible and enabled control and, if a caption is given, until the control has it.
    template <typename Widget = QWidget>
    Widget* control(const QString& name, const QString& caption = {}) const {
        return static_cast<Widget*>(await(Widget::staticMetaObject, name, caption));
    }
    CodeEditor* editor(const QString& name) const { return control<CodeEditor>(name); }
    bool has(const QString& name) const;

    void click(const QString& name, const QString& caption = {}) const;
    void write(const QString& editorName, const QString& text) const;
    /// Replaces the text of a field or of a plain editor.
    void fill(const QString& fieldName, const QString& text) const;
    /// Clicks the first row of a list that has the text, or chooses it in a combo box.
    void pick(const QString& listName, const QString& text) const;
    /// Answers the file dialog.
    void choosePath(const QString& path) const;
    /// Presses a key wherever the focus is.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void attack(const QString& from, const QString& to) const;
    void defend(const QString& statement) const;
    void pass() const;
    void takeTurn() const { click("start-turn"); }

    void waitToRead(const QString& text) const;
    void waitUntil(const std::function<bool()>& condition, const QString& what) const;
    /// Checks that the screen has none of `flawsOf`. Where DUEL_SCREENSHOTS names a folder, it saves a picture
    /// there.
    void look(const QString& name) const;
    /// Every text in the window, also in widgets that are hidden, and in tooltips and lists.
    QString everything() const;

private:
    QWidget* find(const QMetaObject& type, const QString& name) const;
    QWidget* await(const QMetaObject& type, const QString& name, const QString& caption) const;
    QString texts(bool hiddenToo) const;

    QTemporaryDir folder_;
    GameStore store_;
    std::optional<QSize> screen_;
    std::unique_ptr<MainWindow> window_;
};

/// Gives a test a row for each scheme, which `playInScheme` applies.
void addSchemes();
void playInScheme(const std::function<void(Player&)>& steps);

/// Runs a test's steps, and fails it if one of them throws.
void play(const std::function<void(Player&)>& steps);

} // namespace duel::test
