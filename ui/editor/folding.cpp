#include "ui/editor/folding.h"

#include "engine/java/file_head.h"
#include "ui/editor/code_editor.h"
#include "ui/theme/theme.h"

namespace duel {

void foldImports(CodeEditor& editor) {
    constexpr int margin = 2;
    const std::optional<LineSpan> imports = importLinesOf(editor.text());
    if (!imports || imports->first == imports->last)
        return;
    editor.setFolding(CodeEditor::PlainFoldStyle, margin);
    followLook(&editor, [&editor] { editor.setFoldMarginColors(theme().surface, theme().surface); });
    editor.send(CodeEditor::SCI_SETFOLDFLAGS, 0);
    editor.send(CodeEditor::SCI_SETAUTOMATICFOLD,
                CodeEditor::SC_AUTOMATICFOLD_SHOW | CodeEditor::SC_AUTOMATICFOLD_CHANGE);
    for (int line = 1; line <= editor.lines(); ++line)
        editor.send(CodeEditor::SCI_SETFOLDLEVEL, line - 1,
                    CodeEditor::SC_FOLDLEVELBASE + (line == imports->first ? CodeEditor::SC_FOLDLEVELHEADERFLAG
                                                    : line > imports->first && line <= imports->last ? 1
                                                                                                     : 0));
    editor.send(CodeEditor::SCI_FOLDDISPLAYTEXTSETSTYLE, CodeEditor::SC_FOLDDISPLAYTEXT_BOXED);
    editor.SendScintilla(CodeEditor::SCI_TOGGLEFOLDSHOWTEXT, static_cast<uintptr_t>(imports->first - 1), " ... ");
}

} // namespace duel
