#include "ui/editor/class_editor.h"

#include "ui/widgets/widgets.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace duel {
namespace {

constexpr int gutter = 1;
/// At the gutter's right edge: a stroke for each depth of shading, so that colour is not the only sign, and the change
/// bar.
constexpr int tallyWidth = 3 * Theme::coverageDepths;
constexpr int changeBarWidth = 5;

} // namespace

ClassEditor::ClassEditor(const QString& accessibleName, Access access, const QString& original)
    : CodeEditor(accessibleName, access), original_(original.split('\n')) {
    setMarginType(gutter, SymbolMarginColor);
    setMarginMarkerMask(gutter, 0);
    setMarginSensitivity(gutter, true);
    send(SCI_SETMARGINCURSORN, gutter, SC_CURSORARROW);
    followLook(this, [this] {
        setMarginBackgroundColor(gutter, theme().surface);
        for (int depth = 1; depth <= Theme::coverageDepths; ++depth) {
            markerDefine(Background, depth);
            setMarkerBackgroundColor(theme().coverage(depth), depth);
        }
    });
    load(original);

    connect(this, &QsciScintilla::textChanged, &pause_, qOverload<>(&QTimer::start));
    connect(this, &QsciScintilla::marginClicked, this,
            [this](int /*margin*/, int index) { activateBadges(index + 1); });
}

void ClassEditor::finishEdit() {
    placeNotes();
    emit edited();
}

void ClassEditor::setNotes(LineNotes notes) {
    notes_ = std::move(notes);
    placeNotes();
    fitMargins();
}

void ClassEditor::frameLines(const std::vector<int>& lines, const QColor& colour) {
    framed_ = lines;
    frameColour_ = colour;
    if (!lines.empty())
        reveal(presentLine(lines.front()));
    viewport()->update();
}

const LineNote* ClassEditor::noteAt(int line) const {
    const auto found = originalLines_.find(line);
    return found == originalLines_.end() ? nullptr : &notes_.at(found->second);
}

bool ClassEditor::isChanged(int line) const {
    return std::ranges::any_of(changes_, [index = line - 1](const Gap& change) {
        return index == change.after.start || change.after.contains({index, index + 1});
    });
}

int ClassEditor::presentLine(int originalLine) const {
    return lineAfter(changes_, originalLine - 1) + 1;
}

void ClassEditor::placeNotes() {
    changes_ = changedLines(original_, text().split('\n'));
    originalLines_.clear();
    for (const auto& [line, note] : notes_)
        originalLines_[presentLine(line)] = line;
    markerDeleteAll();
    for (const auto& [present, original] : originalLines_)
        if (const int depth = notes_.at(original).depth; depth > 0)
            markerAdd(present - 1, depth);
    viewport()->update();
}

void ClassEditor::activateBadges(int line) {
    if (const LineNote* note = noteAt(line); note && !note->badges.empty())
        emit badgesActivated(originalLines_.at(line),
                             viewport()->mapToGlobal(rectOf(line).bottomLeft() + QPoint(marginWidth(0), 2)));
}

int ClassEditor::badgeWidth() const {
    return textHeight(0) * 7 / 4;
}

void ClassEditor::fitMargins() {
    CodeEditor::fitMargins();
    std::size_t most = 1;
    for (const auto& [line, note] : notes_)
        most = std::max(most, note.badges.size());
    setMarginWidth(gutter, static_cast<int>(most) * badgeWidth() + tallyWidth + changeBarWidth + 4);
}

QRect ClassEditor::rectOf(int line) const {
    const long top = send(SCI_POINTYFROMPOSITION, 0, send(SCI_POSITIONFROMLINE, line - 1));
    return {0, static_cast<int>(top), viewport()->width(),
            static_cast<int>(send(SCI_WRAPCOUNT, line - 1)) * textHeight(0)};
}

void ClassEditor::paintEvent(QPaintEvent* event) {
    CodeEditor::paintEvent(event);
    QPainter painter(viewport());
    const int edge = marginWidth(0) + marginWidth(gutter);
    const auto isFramed = [this](int line) {
        return std::ranges::any_of(framed_, [&](int original) { return presentLine(original) == line; });
    };
    const auto first = static_cast<int>(send(SCI_DOCLINEFROMVISIBLE, firstVisibleLine())) + 1;
    for (int line = first; line <= lines() && rectOf(line).top() < viewport()->height(); ++line) {
        const QRect rect = rectOf(line);
        if (const LineNote* note = noteAt(line))
            paintNote(painter, *note, rect);
        if (isChanged(line))
            painter.fillRect(edge - changeBarWidth + 1, rect.top(), changeBarWidth - 1, rect.height(),
                             theme().attacker);
        if (!isFramed(line))
            continue;
        // Neighbouring lines share one frame.
        const QRect frame = rect.adjusted(edge + 2, 0, -2, 0);
        painter.fillRect(frame.left(), frame.top(), 2, frame.height(), inScheme(frameColour_));
        painter.fillRect(frame.right() - 1, frame.top(), 2, frame.height(), inScheme(frameColour_));
        if (!isFramed(line - 1))
            painter.fillRect(frame.left(), frame.top(), frame.width(), 2, inScheme(frameColour_));
        if (!isFramed(line + 1))
            painter.fillRect(frame.left(), frame.bottom() - 1, frame.width(), 2, inScheme(frameColour_));
    }
}

void ClassEditor::paintNote(QPainter& painter, const LineNote& note, const QRect& rect) const {
    const int height = textHeight(0);
    QFont font = sizedFont(1, QFont::Bold);
    font.setPixelSize(std::max(height * 3 / 5, 1));
    painter.setFont(font);
    int left = marginWidth(0) + 2;
    for (const Badge& badge : note.badges) {
        badge.icon.paint(&painter, left, rect.top() + 1, height - 2, height - 2);
        painter.setPen(inScheme(badge.colour));
        painter.drawText(QRect(left + height - 1, rect.top(), height, height), Qt::AlignVCenter,
                         QString::number(badge.count));
        left += badgeWidth();
    }
    const int right = marginWidth(0) + marginWidth(gutter) - changeBarWidth;
    for (int stroke = 1; stroke <= note.depth; ++stroke)
        painter.fillRect(right - 3 * stroke, rect.top() + height / 4, 2, height - height / 2, theme().success);
}

bool ClassEditor::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return CodeEditor::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto line = static_cast<int>(send(SCI_LINEFROMPOSITION, send(SCI_POSITIONFROMPOINT, 0, help->y()))) + 1;
    const LineNote* note = rectOf(line).contains(help->pos()) ? noteAt(line) : nullptr;
    QToolTip::showText(help->globalPos(), note ? htmlOf(note->tooltip) : QString(), viewport(), rectOf(line));
    return true;
}

void ClassEditor::keyPressEvent(QKeyEvent* event) {
    if (event->keyCombination() == (Qt::CTRL | Qt::Key_M))
        activateBadges(currentLine());
    else
        CodeEditor::keyPressEvent(event);
}

} // namespace duel
