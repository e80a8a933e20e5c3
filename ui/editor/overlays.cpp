#include "ui/editor/overlays.h"

#include "engine/base/tr.h"
#include "ui/editor/code_editor.h"
#include "ui/editor/editor_text.h"
#include "ui/widgets/widgets.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStringListModel>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace duel {
namespace {

constexpr int floatingMargin = 6;
constexpr int rowsInSight = 8;
constexpr int widestInLetters = 68;

QString noteOn(const Suggestion& row) {
    return row.overloads > 0 ? Tr::tr("%n more", nullptr, row.overloads).prepend('+') : QString();
}

std::pair<QString, QColor> signOfSort(Suggestion::Sort sort) {
    using enum Suggestion::Sort;
    const CodeColours& code = theme().code;
    const std::map<Suggestion::Sort, std::pair<QString, QColor>> signs{{Variable, {"v", theme().text}},
                                                                       {Field, {"f", code.number}},
                                                                       {Method, {"m", code.function}},
                                                                       {Type, {"T", code.type}},
                                                                       {Keyword, {"k", code.keyword}}};
    return signs.at(sort);
}

/// Draws a letter for the suggestion's kind, the name, its parameters, and the detail at the right.
class SuggestionPainter : public QStyledItemDelegate {
public:
    SuggestionPainter(const Suggestions& rows, QObject* parent) : QStyledItemDelegate(parent), rows_(rows) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, option.fontMetrics.height() + 6};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Suggestion& row = rows_.at(index.row());
        const Theme& colours = theme();
        const auto [letter, colour] = signOfSort(row.sort);
        QRect rest = option.rect.adjusted(0, 0, -floatingMargin, 0);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, colours.selection);
        const QRect sign = QRect(rest.left() + 2, rest.top(), rest.height(), rest.height()).adjusted(3, 3, -3, -3);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(mix(colours.surface, colour, 0.16F));
        painter->drawRoundedRect(sign, 4, 4);
        painter->setFont(option.font);
        painter->setPen(colour);
        painter->drawText(sign, Qt::AlignCenter | Qt::TextDontClip, letter);
        rest.setLeft(rest.left() + rest.height() + floatingMargin);

        const QFontMetrics& metrics = option.fontMetrics;
        const auto write = [&](const QString& text, const QColor& pen) {
            painter->setPen(pen);
            painter->drawText(rest, Qt::AlignVCenter, metrics.elidedText(text, Qt::ElideRight, rest.width()));
            rest.setLeft(rest.left() + metrics.horizontalAdvance(text));
        };
        const QString detail = metrics.elidedText(row.detail, Qt::ElideLeft, rest.width() * 2 / 5);
        painter->setPen(colours.muted);
        painter->drawText(rest, Qt::AlignVCenter | Qt::AlignRight, detail);
        rest.setRight(rest.right() - metrics.horizontalAdvance(detail + ' '));
        write(row.name, colours.text);
        write(row.parameters + ' ' + noteOn(row), colours.muted);
        painter->restore();
    }

private:
    const Suggestions& rows_;
};

} // namespace

void showBeside(QWidget& floating, const CodeEditor& editor, int offset, Beside side, int indent) {
    const QRect window = floating.parentWidget()->rect().adjusted(floatingMargin, 0, -floatingMargin, 0);
    QRect place = placeOf(editor, offset);
    place.moveTopLeft(editor.viewport()->mapTo(floating.parentWidget(), place.topLeft()));
    const int above = place.top() - floating.height() - 2;
    const int below = place.bottom() + 3;
    const bool goesAbove = side == Beside::Above ? above >= 0 : below + floating.height() > window.bottom();
    floating.move(std::max(window.left(), std::min(place.left() - indent, window.right() - floating.width())),
                  goesAbove ? above : below);
    floating.raise();
    floating.show();
}

QFont fontOf(const CodeEditor& editor) {
    QFont font = codeFont();
    font.setPointSizeF(std::max(2.0, font.pointSizeF() + static_cast<qreal>(editor.send(CodeEditor::SCI_GETZOOM))));
    return font;
}

FloatingTip::FloatingTip(QWidget* window) : QLabel(window) {
    setObjectName("tip");
    setTextFormat(Qt::RichText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void FloatingTip::say(const QString& accessibleName, const Html& content) {
    constexpr int widest = 640;
    const QString html = content.toString();
    if (isVisible() && html == text())
        return;
    setAccessibleName(accessibleName);
    setStyleSheet(QString("background: %1; border: 1px solid %2; border-radius: 6px; padding: 4px 6px")
                      .arg(theme().raised.name(), theme().outline.name()));
    setWordWrap(false);
    setText(html);
    ensurePolished();
    const int width = std::min(sizeHint().width(), widest);
    setWordWrap(width == widest);
    resize(width, wordWrap() ? heightForWidth(width) : sizeHint().height());
    QTextDocument plain;
    plain.setHtml(html);
    setAccessibleDescription(plain.toPlainText());
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

SuggestionView::SuggestionView(QWidget* parent)
    : QListView(parent), description_(named("javadoc", new QLabel(this))), texts_(new QStringListModel(this)) {
    setObjectName("suggestions");
    setAccessibleName(Tr::tr("Suggestions"));
    description_->setTextFormat(Qt::PlainText);
    description_->setWordWrap(true);
    description_->setAlignment(Qt::AlignTop);
    description_->setMargin(4);
    setModel(texts_);
    setItemDelegate(new SuggestionPainter(rows_, this));
    setUniformItemSizes(true);
    setEditTriggers(NoEditTriggers);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    hide();
}

void SuggestionView::setRows(Suggestions rows, const QFont& font) {
    if (isHidden()) {
        setStyleSheet(
            QString(
                "QListView { background: %1; border: 1px solid %2; border-radius: 4px } QLabel { border-top: 1px solid %2 }")
                .arg(theme().surface.name(), theme().outline.name()));
        setFont(font);
    }
    rows_ = std::move(rows);
    QStringList texts;
    qsizetype letters = 0;
    for (const Suggestion& row : rows_) {
        texts << (row.name + row.parameters + ' ' + noteOn(row)).trimmed() + "  " + row.detail;
        letters = std::max(letters, texts.back().size());
    }
    texts_->setStringList(texts);
    setCurrentIndex(texts_->index(0));
    const QFontMetrics metrics(font);
    const int textWidth =
        metrics.horizontalAdvance(QString(std::clamp<qsizetype>(letters + 1, 24, widestInLetters), 'm'));
    // The room for two lines stays while the choice moves.
    const bool described = !std::ranges::all_of(rows_, &QString::isEmpty, &Suggestion::description);
    const int below = described ? 2 * description_->fontMetrics().height() + 9 : 0;
    const int listHeight =
        static_cast<int>(std::clamp<qsizetype>(texts.size(), 1, rowsInSight)) * (metrics.height() + 6);
    setFixedSize(std::max(described ? scaled(420) : 0,
                          nameIndent() + textWidth + floatingMargin + verticalScrollBar()->sizeHint().width()),
                 listHeight + below + 2);
    setViewportMargins(0, 0, 0, below);
    description_->setGeometry(1, listHeight + 1, width() - 2 - verticalScrollBar()->sizeHint().width(), below);
}

void SuggestionView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    description_->setText(current.isValid() ? rows_.at(current.row()).description : QString());
}

const Suggestion* SuggestionView::chosen() const {
    return currentIndex().isValid() ? &rows_.at(currentIndex().row()) : nullptr;
}

bool SuggestionView::moveSelection(const QKeyEvent& key) {
    const int count = texts_->rowCount();
    const int row = currentIndex().row();
    if (count == 0 || (key.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier)
        return false;
    if (key.key() == Qt::Key_Down || key.key() == Qt::Key_Up)
        setCurrentIndex(texts_->index((row + count + (key.key() == Qt::Key_Down ? 1 : -1)) % count));
    else if (key.key() == Qt::Key_PageDown || key.key() == Qt::Key_PageUp)
        setCurrentIndex(texts_->index(
            std::clamp(row + (key.key() == Qt::Key_PageDown ? rowsInSight : -rowsInSight), 0, count - 1)));
    else
        return false;
    return true;
}

int SuggestionView::nameIndent() const {
    return fontMetrics().height() + 6 + floatingMargin + 1;
}

} // namespace duel
