// The part of `Board` that helps with writing.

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
    return editorContextOf(view(), editor == classEditor_ ? CodeKind::Mutant : CodeKind::Test, side_);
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

} // namespace duel
