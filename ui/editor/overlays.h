#pragma once

#include "engine/assist/suggestions.h"
#include "engine/base/html.h"

#include <QLabel>
#include <QListView>
#include <QPointer>

class QKeyEvent;
class QStringListModel;

namespace duel {

class CodeEditor;

/// Owns a widget that floats over an editor's window, beyond the editor's own edges. It is no window of its own, so the
/// editor keeps the focus.
template <typename Widget>
class Floating {
public:
    Floating() = default;
    ~Floating() {
        hide();
        if (widget_)
            widget_->deleteLater();
    }
    Q_DISABLE_COPY_MOVE(Floating)

    /// Creates the widget at the first call.
    Widget& over(const QWidget& editor) {
        if (!widget_)
            widget_ = new Widget(editor.window());
        return *widget_;
    }
    Widget* operator->() const { return widget_; }
    bool isShown() const { return widget_ && !widget_->isHidden(); }
    void hide() {
        if (widget_)
            widget_->hide();
    }

private:
    QPointer<Widget> widget_;
};

enum class Beside { Above, Below };

/// Shows a floating widget at a character, on the other side of its line if there is no room.
void showBeside(QWidget& floating, const CodeEditor& editor, int offset, Beside side, int indent = 0);

/// The editor's font as it is zoomed.
QFont fontOf(const CodeEditor& editor);

/// A few lines of rich text.
class FloatingTip : public QLabel {
public:
    explicit FloatingTip(QWidget* window);

    void say(const QString& accessibleName, const Html& content);
};

/// Suggestions to choose from with the keys of another widget, or with the mouse.
class SuggestionView : public QListView {
public:
    explicit SuggestionView(QWidget* parent);

    /// Selects the first suggestion, and resizes the list to fit.
    void setRows(Suggestions rows, const QFont& font);
    /// Null if there are none.
    const Suggestion* chosen() const;
    /// Moves the choice if the key is an arrow or turns a page.
    bool moveSelection(const QKeyEvent& key);
    /// The distance from the list's left edge to the names.
    int nameIndent() const;

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    Suggestions rows_;
    QLabel* description_; ///< Of the chosen row, below the list.
    QStringListModel* texts_;
};

} // namespace duel
