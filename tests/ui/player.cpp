#include "tests/ui/player.h"

#include "engine/base/paths.h"
#include "tests/ui/inspection.h"
#include "ui/theme/theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextEdit>

namespace duel::test {
namespace {

constexpr int patienceMillis = 30'000;

QStringList textsOf(const QWidget* widget) {
    QStringList texts{widget->accessibleName(), widget->accessibleDescription(), widget->toolTip()};
    if (const auto* label = qobject_cast<const QLabel*>(widget))
        texts << label->text();
    if (const auto* field = qobject_cast<const QLineEdit*>(widget))
        texts << field->text();
    if (const auto* prose = qobject_cast<const QTextEdit*>(widget))
        texts << prose->toPlainText();
    if (const auto* plain = qobject_cast<const QPlainTextEdit*>(widget))
        texts << plain->toPlainText();
    if (const auto* editor = qobject_cast<const CodeEditor*>(widget))
        texts << editor->text();
    if (const auto* list = qobject_cast<const QAbstractItemView*>(widget); list && list->model())
        for (int row = 0; row < list->model()->rowCount(); ++row)
            for (const int role : {Qt::DisplayRole, Qt::ToolTipRole, Qt::AccessibleTextRole})
                texts << list->model()->index(row, 0).data(role).toString();
    texts.removeAll({});
    return texts;
}

} // namespace

QString ticketSource() {
    return "/** The fare for a ride. */\n"
           "public class Ticket {\n"
           "    public int fare(int age) {\n"
           "        if (age < 18)\n"
           "            return 2;\n"
           "        return 5;\n"
           "    }\n"
           "}\n";
}

QString ticketWith(const QString& from, const QString& to) {
    return ticketSource().replace(from, to);
}

QString ticketTest(const QString& statement) {
    return "import static org.junit.jupiter.api.Assertions.*;\n"
           "import org.junit.jupiter.api.Test;\n"
           "class TicketTest {\n"
           "    @Test void test() {\n"
           "        " +
           statement + "\n    }\n}\n";
}

Player::Player() : store_(folder_.path()) {
    if (qApp->styleSheet().isEmpty())
        applyTheme(Scheme::Light);
}

Player::~Player() = default;

Worker& Player::worker() const {
    static Worker shared; // One warm JVM for all tests.
    return shared;
}

PackLibrary Player::packs() const {
    return {shareFolder() + "/exercises/packs", folder() + "/packs"};
}

void Player::launch() {
    static Worker computersWorker;
    window_ = std::make_unique<MainWindow>(store_, worker(), computersWorker, packs(), folder());
    if (screen_)
        window_->resize(*screen_ - QSize(0, titleBarHeight));
    window_->show();
    window_->activateWindow();
    waitUntil([this] { return window_->isActiveWindow(); }, "the window");
}

void Player::quit() {
    window_->close();
    waitUntil([this] { return window_->isHidden(); }, "the window to close");
    window_.reset();
}

GameId Player::begin(const Options& options, const TeamNames& names) {
    const GameId game =
        store_.create({{.name = "Ticket", .source = ticketSource()}, options, {}, playersFor(options.mode, names)});
    worker().start();
    launch();
    window_->openGame(game);
    return game;
}

QWidget* Player::find(const QMetaObject& type, const QString& name) const {
    for (QWidget* widget : window_->findChildren<QWidget*>(name))
        if (type.cast(widget) && widget->isVisible() && widget->isEnabled())
            return widget;
    return nullptr;
}

QWidget* Player::await(const QMetaObject& type, const QString& name, const QString& caption) const {
    waitUntil([&] { return find(type, name) && (caption.isEmpty() || find(type, name)->accessibleName() == caption); },
              name + ' ' + caption);
    return find(type, name);
}

bool Player::has(const QString& name) const {
    return find(QWidget::staticMetaObject, name) != nullptr;
}

void Player::click(const QString& name, const QString& caption) const {
    QTest::mouseClick(control<QPushButton>(name, caption), Qt::LeftButton);
}

void Player::write(const QString& editorName, const QString& text) const {
    CodeEditor* target = editor(editorName);
    target->setFocus();
    target->selectAll();
    target->replaceSelectedText(text);
}

void Player::fill(const QString& fieldName, const QString& text) const {
    QWidget* field = control(fieldName);
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    if (auto* line = qobject_cast<QLineEdit*>(field))
        line->insert(text);
    else
        qobject_cast<QPlainTextEdit*>(field)->insertPlainText(text);
}

void Player::pick(const QString& listName, const QString& text) const {
    QWidget* widget = control(listName);
    if (auto* box = qobject_cast<QComboBox*>(widget)) {
        waitUntil([&] { return box->findText(text) >= 0; }, text);
        box->setCurrentText(text);
        return;
    }
    auto* list = qobject_cast<QAbstractItemView*>(widget);
    const auto matches = [&] {
        return list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchContains);
    };
    waitUntil([&] { return !matches().isEmpty(); }, text);
    list->scrollTo(matches().front());
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(matches().front()).center());
}

void Player::choosePath(const QString& path) const {
    waitUntil([] { return qobject_cast<QFileDialog*>(QApplication::activeModalWidget()); }, "a file dialog");
    auto* dialog = static_cast<QDialog*>(QApplication::activeModalWidget());
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    dialog->accept();
    window_->activateWindow();
    waitUntil([this] { return window_->isActiveWindow(); }, "the window");
}

void Player::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(window_->windowHandle(), key, modifiers);
}

void Player::attack(const QString& from, const QString& to) const {
    write("mutant-editor", ticketWith(from, to));
    click("submit-mutant");
}

void Player::defend(const QString& statement) const {
    write("test-editor", ticketTest(statement));
    click("submit-test");
}

void Player::pass() const {
    click("pass");
    click("confirm");
}

void Player::waitToRead(const QString& text) const {
    waitUntil([&] { return texts(false).contains(text); }, text);
}

void Player::waitUntil(const std::function<bool()>& condition, const QString& what) const {
    QTest::qWait(0);
    if (!QTest::qWaitFor(condition, patienceMillis))
        throw Error("Waited in vain for: " + what + "\nThe window shows:\n" + texts(false));
}

void Player::look(const QString& name) const {
    const QString folder = qEnvironmentVariable("DUEL_SCREENSHOTS");
    QTest::qWait(folder.isEmpty() ? 0 : 700); // Until the score bar has come to rest.
    for (int depth = 0; depth < 6; ++depth)   // A layout that changes tells its parent's by an event.
        QCoreApplication::processEvents();
    const QString scheme = currentScheme() == Scheme::Dark ? "-dark" : "";
    if (!folder.isEmpty())
        QVERIFY(window().grab().save(folder + '/' + name + scheme + ".png"));

    const QStringList flaws = flawsOf(window(), screen_.value_or(QSize(1280, 720)));
    QVERIFY2(flaws.isEmpty(), qPrintable(name + ": " + flaws.join("; ")));
}

QString Player::everything() const {
    QTest::qWait(0);
    return texts(true);
}

QString Player::texts(bool hiddenToo) const {
    QStringList all;
    for (const QWidget* widget : window_->findChildren<QWidget*>())
        if (hiddenToo || widget->isVisible())
            all << textsOf(widget);
    return all.join('\n');
}

void addSchemes() {
    QTest::addColumn<bool>("dark");
    QTest::newRow("dark") << true;
    QTest::newRow("light") << false;
}

void playInScheme(const std::function<void(Player&)>& steps) {
    QFETCH(bool, dark);
    applyTheme(dark ? Scheme::Dark : Scheme::Light);
    play(steps);
}

void play(const std::function<void(Player&)>& steps) {
    try {
        Player player;
        steps(player);
    } catch (const Error& error) {
        QFAIL(error.what());
    }
}

} // namespace duel::test
