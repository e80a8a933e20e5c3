#include "ui/widgets/fields.h"

#include "ui/theme/icons.h"
#include "ui/widgets/sheet.h"

#include <QListView>
#include <QWheelEvent>

namespace duel {
namespace {

/// A field that leaves the wheel to the page that it scrolls with.
template <typename Field>
class WithoutWheel : public Field {
public:
    WithoutWheel() { Field::setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

QPushButton* onClick(QPushButton* button, const std::function<void()>& action) {
    QObject::connect(button, &QPushButton::clicked, button, action);
    return button;
}

QPushButton* makeStartButton(const QString& name, const QString& caption, const QString& icon,
                             const std::function<void()>& action) {
    QPushButton* button = named(name, makeButton(caption, Look::Defend, icon));
    button->setProperty("large", true);
    button->setShortcut(Qt::CTRL | Qt::Key_Return);
    return onClick(button, action);
}

QLineEdit* makeField(const QString& accessibleName, const QString& text, const QString& placeholder) {
    auto* field = new QLineEdit(text);
    field->setAccessibleName(accessibleName);
    field->setPlaceholderText(placeholder);
    return field;
}

QComboBox* makeChoice(const QStringList& choices, int current) {
    auto* box = new WithoutWheel<QComboBox>;
    box->setView(new QListView);
    box->addItems(choices);
    box->setCurrentIndex(current);
    return box;
}

QSpinBox* makeNumber(int minimum, int maximum, int value) {
    auto* box = new WithoutWheel<QSpinBox>;
    box->setRange(minimum, maximum);
    box->setValue(value);
    return box;
}

QLayout* labelled(QWidget* field, std::initializer_list<QWidget*> buttons) {
    QBoxLayout* row = makeRow({{field, 1}}, 6);
    for (QWidget* button : buttons)
        row->addWidget(button);
    return makeColumn({makeLabel(field->accessibleName(), Type::Caption), row}, 3);
}

QPushButton* makeFold(const QString& caption, QWidget* content) {
    content->hide();
    QPushButton* fold = makeButton(caption, Look::Quiet, "right");
    fold->setCheckable(true);
    QObject::connect(fold, &QPushButton::toggled, content, [fold, content](bool open) {
        content->setVisible(open);
        fold->setIcon(colouredIcon(open ? "down" : "right", theme().text));
    });
    return fold;
}

QProgressBar* makeMeter(const QString& accessibleName, int done, int total) {
    auto* meter = new QProgressBar;
    meter->setAccessibleName(accessibleName);
    meter->setTextVisible(false);
    meter->setFixedHeight(8);
    meter->setRange(0, std::max(total, 1));
    meter->setValue(done);
    return meter;
}

QScrollArea* makeScrolled(QWidget* content) {
    auto* scrolled = new QScrollArea;
    setScrolled(scrolled, content);
    scrolled->setWidgetResizable(true);
    scrolled->setFocusPolicy(Qt::NoFocus);
    return scrolled;
}

void setScrolled(QScrollArea* area, QWidget* content) {
    area->setWidget(named("scrolled", content));
    content->setAutoFillBackground(false);
}

void showForm(QWidget* page, const QString& title, std::initializer_list<Cell> fields,
              const QList<QLineEdit*>& required, const QString& caption, const std::function<void()>& accept) {
    QPushButton* button = named("submit", makeButton(caption, Look::Defend));
    QLayout* form = makeColumn({makeColumn(fields, 12), makeRow({{}, button})}, 16, {16, 14, 16, 12});
    Sheet* sheet = showSmallSheet(page, title, form, button);
    const QList<QLineEdit*> lines = sheet->findChildren<QLineEdit*>();
    for (const QLineEdit* line : lines)
        QObject::connect(line, &QLineEdit::returnPressed, button, &QPushButton::click);
    if (!lines.isEmpty())
        lines.front()->setFocus();
    onClick(button, [sheet, required, accept] {
        if (!std::ranges::all_of(required, isFilled))
            return;
        accept();
        sheet->dismiss();
    });
}

bool isFilled(QLineEdit* field) {
    if (!field->text().trimmed().isEmpty())
        return true;
    field->setFocus();
    return false;
}

} // namespace duel
