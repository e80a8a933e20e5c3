#include "tests/ui/player.h"

#include "ui/theme/theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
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

void Player::launch() {
    static Worker computersWorker;
    window_ = std::make_unique<MainWindow>(store_, worker(), computersWorker);
    window_->show();
    window_->activateWindow();
    waitUntil([this] { return window_->isActiveWindow(); }, "the window");
}

void Player::quit() {
    window_->close();
    waitUntil([this] { return window_->isHidden(); }, "the window to close");
    window_.reset();
}

GameId Player::begin(const Options& options) {
    const GameId game = store_.create({{.name = "Ticket", .source = ticketSource()}, options});
    worker().start();
    launch();
    window_->openGame(game);
    return game;
}

QWidget* Player::find(const QMetaObject& type, const QString& name) const {
    for (QWidget* widget : window_->findChildren<QWidget*>())
        if (type.cast(widget) && widget->isVisible() && widget->isEnabled() && widget->accessibleName() == name)
            return widget;
    return nullptr;
}

QWidget* Player::await(const QMetaObject& type, const QString& name) const {
    waitUntil([&] { return find(type, name) != nullptr; }, name);
    return find(type, name);
}

bool Player::has(const QString& name) const {
    return find(QWidget::staticMetaObject, name) != nullptr;
}

void Player::click(const QString& name) const {
    QTest::mouseClick(control<QPushButton>(name), Qt::LeftButton);
}

void Player::write(const QString& editorName, const QString& text) const {
    CodeEditor* target = editor(editorName);
    target->setFocus();
    target->selectAll();
    target->replaceSelectedText(text);
}

void Player::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(window_->windowHandle(), key, modifiers);
}

void Player::attack(const QString& from, const QString& to) const {
    write("Your mutant", ticketWith(from, to));
    click("Attack!");
}

void Player::defend(const QString& statement) const {
    write("Your test", ticketTest(statement));
    click("Defend!");
}

void Player::pass() const {
    click("Pass");
    click("Pass the turn");
}

void Player::waitToRead(const QString& text) const {
    waitUntil([&] { return texts(false).contains(text); }, text);
}

void Player::waitUntil(const std::function<bool()>& condition, const QString& what) const {
    QTest::qWait(0);
    if (!QTest::qWaitFor(condition, patienceMillis))
        throw Error("Waited in vain for: " + what + "\nThe window shows:\n" + texts(false));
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

void play(const std::function<void(Player&)>& steps) {
    try {
        Player player;
        steps(player);
    } catch (const Error& error) {
        QFAIL(error.what());
    }
}

} // namespace duel::test
