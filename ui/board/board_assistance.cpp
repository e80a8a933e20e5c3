// The part of `Board` that helps with writing.

#include "engine/assist/smells.h"
#include "engine/base/tr.h"
#include "ui/board/board.h"
#include "ui/editor/code_assist.h"
#include "ui/editor/editor_text.h"

namespace duel {

void Board::assistIn(CodeEditor* editor) {
    if (!editor || assists_.contains(editor))
        return;
    auto* assist = new CodeAssist(*editor, session_.services(), editorContextFor(editor));
    assists_[editor] = assist;
    if (classEditor_)
        assist->listMethodsOf(classEditor_);
    connect(assist, &CodeAssist::declarationFound, this, [this](const QString& source, Range name) {
        reading_->stopReading();
        if (classEditor_ && classEditor_->text() == source)
            pointAt(*classEditor_, name);
        else
            showDeclaration(this, source, name);
    });
}

EditorContext Board::editorContextFor(const CodeEditor* editor) const {
    EditorContext editing{.subject = view().subject, .options = view().options};
    if (editor == classEditor_) {
        editing.writing = CodeKind::Mutant;
        editing.editable = view().options.editableLines;
        editing.mutants = view().mutants;
    } else if (side_ == Side::Defender) {
        editing.tests = view().tests;
    }
    return editing;
}

void Board::refreshContexts() {
    for (const auto& [editor, assist] : assists_)
        assist->setContext(editorContextFor(editor));
}

LiveCheck* Board::checkOf(CodeEditor* editor) const {
    const auto found = assists_.find(editor);
    return found == assists_.end() ? nullptr : found->second->check();
}

void Board::noteRun(const Request& sent, const Trial& trial) {
    if (LiveCheck* check = checkOf(editorFor({})); check && sent == request())
        check->showRun({trial.assertions, trial.calls});
}

void Board::noteFailure(CodeEditor* editor, const Rejection& rejection) {
    if (LiveCheck* check = checkOf(editor);
        check && (rejection.reason == Reason::FailsOnOriginal || rejection.reason == Reason::Flaky))
        check->addFailures(rejection.problems);
}

QString Board::adviceOn(const Trial& trial) const {
    if (side_ != Side::Defender || view().isOver() || trial.lines.empty() || !addsLittle(trial.lines, view()))
        return {};
    return Tr::tr("It may add little: it reaches no line with a live mutant, and none that the tests so far miss.");
}

} // namespace duel
