#pragma once

#include "engine/game/rejection.h"

#include <Qsci/qsciscintilla.h>

namespace duel {

/// A Java editor. Its callers count lines from 1 and offsets in UTF-16 units; Scintilla's bytes stay in ui/editor.
class CodeEditor : public QsciScintilla {
    Q_OBJECT

public:
    enum class Access { Edit, Read };
    /// Scintilla's indicators: the first eight belong to lexers.
    enum Indicator { ProblemLine = 8, ProblemBox, ChangedToken, RemovedToken, LiveProblem, LiveSmell };

    CodeEditor(const QString& accessibleName, Access access);

    /// Starts afresh with a text, and with nothing to undo.
    void load(const QString& text, int cursor = 0);
    /// Colours the text by the language of such a file, in place of Java.
    void colourAs(const QString& fileName);
    /// Replaces the text in one step that can be undone.
    void replaceText(const QString& text);
    /// Replaces Scintilla's target, such as the last match of a search.
    void replaceTarget(const QString& text);

    /// Underlines the problems until the next edit, and moves the caret to the first.
    void underline(const std::vector<Problem>& problems);
    void indicate(Indicator indicator, std::vector<Range> ranges);

    /// Scrolls the line to the middle, now or when the editor is first shown.
    void reveal(int line);
    /// Scrolls past the licence and the imports, unless a line is revealed.
    void startAtCode();
    int currentLine() const;

    long send(unsigned int message, long first = 0, long second = 0) const {
        return SendScintilla(message, static_cast<unsigned long>(first), second);
    }

signals:
    void findRequested(bool replace);
    void findNextRequested(bool forward);
    /// The user has typed a character, and the editor has handled it.
    void typed(QChar character);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    QMimeData* toMimeData(const QByteArray& text, bool rectangular) const override;
    /// Sizes the margins for the number of lines and the zoom.
    virtual void fitMargins();

private:
    void applyColours();
    void shareZoom();
    void takeZoom();
    void clearProblems();
    bool runShortcut(const QKeyEvent& event);

    int lineToReveal_ = 0;
    int topLine_ = 0; ///< To scroll to when the editor is first shown.
};

/// Loads the fonts and the rules for colouring, which would otherwise hold up the first page that shows code.
void warmUpEditors();

/// Empties the clipboard and the X selection of whatever was copied from this program. Other content stays.
void forgetCopiedText();

} // namespace duel
