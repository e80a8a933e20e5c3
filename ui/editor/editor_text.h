#pragma once

#include "engine/assist/pairs.h"

#include <QRect>

namespace duel {

class CodeEditor;

// An editor's text by offsets in UTF-16 units.

long bytesBefore(QStringView text, int offset);
int unitsBefore(const CodeEditor& editor, long bytes);

int caretOf(const CodeEditor& editor);
/// The offset of the character at a point of the viewport, if there is one.
std::optional<int> offsetAt(const CodeEditor& editor, QPoint point);
/// A rectangle with no width before a character, in the viewport.
QRect placeOf(const CodeEditor& editor, int offset);

/// Makes the edits as one step that can be undone. The caret stays with the text around it.
void applyEdits(CodeEditor& editor, std::vector<Edit> edits);
void applySplice(CodeEditor& editor, const CaretEdit& splice);

/// Scrolls to a name and puts the caret there. A read-only editor selects the name.
void pointAt(CodeEditor& editor, Range name);

} // namespace duel
