#pragma once

#include "engine/assist/pairs.h"

#include <QRect>

class QKeyEvent;

namespace duel {

class CodeEditor;

// An editor's text by offsets in UTF-16 units.

long bytesBefore(const QString& text, int offset);

int caretOf(const CodeEditor& editor);
/// Of the character at a point of the viewport, if there is one.
std::optional<int> offsetAt(const CodeEditor& editor, QPoint point);
/// A rectangle with no width before a character, in the viewport.
QRect placeOf(const CodeEditor& editor, int offset);

/// Makes the edits as one step that can be undone. The caret stays with the text around it.
void applyEdits(CodeEditor& editor, std::vector<Edit> edits);
void applySplice(CodeEditor& editor, const Splice& splice);

/// Scrolls to a name and puts the caret there. Where nothing can be typed over it, it is selected.
void pointAt(CodeEditor& editor, Range name);

/// Deals with a key that types or erases a bracket or a quote with its partner. False for any other.
bool typeInPairs(CodeEditor& editor, const QKeyEvent& key);

} // namespace duel
