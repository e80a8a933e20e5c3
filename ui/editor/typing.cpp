#include "ui/editor/typing.h"

#include "ui/editor/code_editor.h"
#include "ui/editor/editor_text.h"

#include <QKeyEvent>

namespace duel {

void toggleComment(CodeEditor& editor) {
    if (editor.isReadOnly())
        return;
    const long start = editor.send(CodeEditor::SCI_GETSELECTIONSTART);
    const auto first = static_cast<int>(editor.send(CodeEditor::SCI_LINEFROMPOSITION, start));
    const auto last = static_cast<int>(editor.send(CodeEditor::SCI_LINEFROMPOSITION,
                                                   std::max(start, editor.send(CodeEditor::SCI_GETSELECTIONEND) - 1)));
    std::vector<int> filled;
    long depth = std::numeric_limits<long>::max();
    for (int line = first; line <= last; ++line) {
        if (editor.text(line).trimmed().isEmpty())
            continue;
        filled.push_back(line);
        depth = std::min(depth, editor.send(CodeEditor::SCI_GETLINEINDENTPOSITION, line) -
                                    editor.send(CodeEditor::SCI_POSITIONFROMLINE, line));
    }
    const bool commented =
        std::ranges::all_of(filled, [&](int line) { return editor.text(line).trimmed().startsWith("//"); });

    // Through the target, because plain insertion would drop the selection.
    editor.beginUndoAction();
    for (const int line : filled) {
        const long from = commented ? editor.send(CodeEditor::SCI_GETLINEINDENTPOSITION, line)
                                    : editor.send(CodeEditor::SCI_POSITIONFROMLINE, line) + depth;
        const long slashes = editor.text(line).trimmed().startsWith("// ") ? 3 : 2;
        editor.send(CodeEditor::SCI_SETTARGETRANGE, from, commented ? from + slashes : from);
        editor.replaceTarget(commented ? "" : "// ");
    }
    editor.endUndoAction();
}

void indentAfter(CodeEditor& editor, int character) {
    const int line = editor.currentLine() - 1;
    if (character == '\n' && line > 0) {
        const int outer = editor.indentation(line - 1);
        const bool opens = editor.text(line - 1).trimmed().endsWith('{');
        if (opens && editor.text(line).trimmed().startsWith('}')) {
            editor.insert("\n");
            editor.setIndentation(line + 1, outer);
        }
        editor.setIndentation(line, opens ? outer + editor.tabWidth() : outer);
        editor.send(CodeEditor::SCI_GOTOPOS, editor.send(CodeEditor::SCI_GETLINEINDENTPOSITION, line));
    } else if (character == '}' && editor.text(line).trimmed() == "}") {
        // Only braces of one style match, so the new one needs its style first.
        const long brace = editor.send(CodeEditor::SCI_GETCURRENTPOS) - 1;
        editor.send(CodeEditor::SCI_COLOURISE, editor.send(CodeEditor::SCI_POSITIONFROMLINE, line), brace + 1);
        if (const long opening = editor.send(CodeEditor::SCI_BRACEMATCH, brace); opening >= 0)
            editor.setIndentation(
                line, editor.indentation(static_cast<int>(editor.send(CodeEditor::SCI_LINEFROMPOSITION, opening))));
    }
}

bool typeInPairs(CodeEditor& editor, const QKeyEvent& key) {
    const bool erases = key.keyCombination() == QKeyCombination(Qt::Key_Backspace) && !editor.hasSelectedText();
    const bool types = key.text().size() == 1 && key.text().front().isPunct();
    if ((!erases && !types) || editor.isReadOnly() || editor.overwriteMode() ||
        editor.send(CodeEditor::SCI_SELECTIONISRECTANGLE) != 0)
        return false;
    const Range selection{unitsBefore(editor, editor.send(CodeEditor::SCI_GETSELECTIONSTART)),
                          unitsBefore(editor, editor.send(CodeEditor::SCI_GETSELECTIONEND))};
    const std::optional<CaretEdit> splice = erases ? erasePartners(editor.text(), selection.start)
                                                   : typeWithPartner(editor.text(), selection, key.text().front());
    if (splice)
        applySplice(editor, *splice);
    return splice.has_value();
}

} // namespace duel
