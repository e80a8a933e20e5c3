#pragma once

#include "engine/git/diff.h"
#include "ui/editor/code_editor.h"
#include "ui/jobs/timers.h"

#include <QIcon>

#include <map>

namespace duel {

/// An icon in the gutter, with the number of things that it stands for.
struct Badge {
    QIcon icon{};
    QColor colour{};
    int count = 0;
};

/// What is shown beside and behind a line.
struct LineNote {
    int depth = 0; ///< Of the shading, up to `Theme::coverageDepths`.
    std::vector<Badge> badges{};
    QString tooltip{}; ///< Plain text.
};

/// By the lines of the original text, from 1.
using LineNotes = std::map<int, LineNote>;

/// An editor on the class under test. Notes stay with the original's lines while it is edited, and edited lines get
/// a change bar.
class ClassEditor : public CodeEditor {
    Q_OBJECT

public:
    ClassEditor(const QString& accessibleName, Access access, const QString& original);

    void setNotes(LineNotes notes);
    /// Frames lines of the original, and scrolls to the first.
    void frameLines(const std::vector<int>& lines, const QColor& colour);

    /// The note at a line of the present text, if it has one.
    const LineNote* noteAt(int line) const;
    const std::vector<int>& framedLines() const { return framed_; }
    bool isChanged(int line) const;

signals:
    /// The badges of a line of the original were clicked, or asked for with the keyboard.
    void badgesActivated(int line, const QPoint& globalPosition);
    /// The text has changed, and typing has paused.
    void edited();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void fitMargins() override;

private:
    void finishEdit();
    void placeNotes();
    void activateBadges(int line);
    int presentLine(int originalLine) const;
    QRect rectOf(int line) const;
    int badgeWidth() const;
    void paintNote(QPainter& painter, const LineNote& note, const QRect& rect) const;

    QStringList original_;
    LineNotes notes_;
    std::vector<Gap> changes_;
    std::map<int, int> originalLines_; ///< Of the present lines that have a note.
    std::vector<int> framed_;
    QColor frameColour_;
    Delay pause_{std::chrono::milliseconds(60), [this] { finishEdit(); }};
};

} // namespace duel
