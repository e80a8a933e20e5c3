#pragma once

#include "engine/java/code_diff.h"
#include "ui/editor/class_editor.h"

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

/// Shows what has been changed in an editor on the class, as it is typed.
QWidget* makeChangesPane(const QString& original, ClassEditor* editor);

} // namespace duel
