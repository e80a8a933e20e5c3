#include "ui/editor/editor_text.h"

#include "ui/editor/code_editor.h"

namespace duel {

int unitsBefore(const CodeEditor& editor, long bytes) {
    return static_cast<int>(editor.text(0, static_cast<int>(bytes)).size());
}

long bytesBefore(QStringView text, int offset) {
    return text.first(std::clamp<qsizetype>(offset, 0, text.size())).toUtf8().size();
}

int caretOf(const CodeEditor& editor) {
    return unitsBefore(editor, editor.send(CodeEditor::SCI_GETCURRENTPOS));
}

std::optional<int> offsetAt(const CodeEditor& editor, QPoint point) {
    const long bytes = editor.send(CodeEditor::SCI_CHARPOSITIONFROMPOINTCLOSE, point.x(), point.y());
    return bytes < 0 ? std::nullopt : std::optional(unitsBefore(editor, bytes));
}

QRect placeOf(const CodeEditor& editor, int offset) {
    const long bytes = bytesBefore(editor.text(), offset);
    return {static_cast<int>(editor.send(CodeEditor::SCI_POINTXFROMPOSITION, 0, bytes)),
            static_cast<int>(editor.send(CodeEditor::SCI_POINTYFROMPOSITION, 0, bytes)), 0, editor.textHeight(0)};
}

void applyEdits(CodeEditor& editor, std::vector<Edit> edits) {
    const QString text = editor.text();
    std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return edit.range.start; });
    std::ranges::reverse(edits);
    editor.beginUndoAction();
    for (const Edit& edit : edits) {
        editor.send(CodeEditor::SCI_SETTARGETRANGE, bytesBefore(text, edit.range.start),
                    bytesBefore(text, edit.range.end));
        editor.replaceTarget(edit.text);
    }
    editor.endUndoAction();
}

void applySplice(CodeEditor& editor, const CaretEdit& splice) {
    applyEdits(editor, splice.edits);
    editor.send(CodeEditor::SCI_GOTOPOS, bytesBefore(editor.text(), splice.caret));
    editor.send(CodeEditor::SCI_CHOOSECARETX);
}

void pointAt(CodeEditor& editor, Range name) {
    const QString text = editor.text();
    editor.send(CodeEditor::SCI_SETSEL, bytesBefore(text, editor.isReadOnly() ? name.end : name.start),
                bytesBefore(text, name.start));
    editor.reveal(editor.currentLine());
}

} // namespace duel
