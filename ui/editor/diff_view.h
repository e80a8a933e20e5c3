#pragma once

#include "ui/editor/class_editor.h"

#include <QStackedWidget>

namespace duel {

/// Rows of a diff with their own line numbers, a sign on each changed row, and the changed tokens boxed.
class DiffPane : public CodeEditor {
public:
    explicit DiffPane(const QString& accessibleName);

    void setRows(const std::vector<DiffRow>& rows);

protected:
    void fitMargins() override;

private:
    int digits_ = 2;
};

/// What has been changed in an editor on the class, as it is typed.
class ChangesPane : public QStackedWidget {
public:
    ChangesPane(const QString& original, ClassEditor* editor);
};

/// The class and a mutant side by side. They scroll together, and open at the first change.
class DiffView : public QWidget {
    Q_OBJECT

public:
    /// `Qt::Vertical` puts the mutant below the class, for a narrow place.
    explicit DiffView(Qt::Orientation orientation = Qt::Horizontal);

    void setTexts(const QString& original, const QString& mutant);

private:
    DiffPane* before_;
    DiffPane* after_;
};

} // namespace duel
