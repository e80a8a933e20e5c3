#pragma once

#include "ui/authoring/tabs/authoring_context.h"
#include "ui/editor/code_editor.h"

#include <QComboBox>

namespace duel {

class CodeAssist;
/// The class under test and its helpers. An edit of the class is made in its mutants too.
class ClassTab : public ExerciseTab {
public:
    ClassTab(const AuthoringContext& authoring, const Exercise& exercise);

    void reveal(const PackPlace& place) override;

private:
    const ClassSource& chosen() const;
    void showFile();
    void store();

    Pack base_; ///< Mutants follow from here, so that half-typed text leaves no trace in them.
    QComboBox* files_;
    CodeEditor* editor_;
    CodeAssist* assist_ = nullptr;
    QLabel* remark_;
    bool loading_ = false;
};

/// Applies the class's edit from `before` to `after` to a mutant. Nothing if both change the same line.
std::optional<QString> carriedOver(const QString& mutant, const QString& before, const QString& after);

} // namespace duel
