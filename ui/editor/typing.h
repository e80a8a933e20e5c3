#pragma once

class QKeyEvent;

namespace duel {

class CodeEditor;

// What keys do to Java beyond inserting themselves.

void toggleComment(CodeEditor& editor);
/// Indents the line after a line end or a closing brace has been typed.
void indentAfter(CodeEditor& editor, int character);
/// Deals with a key that types or erases a bracket or a quote with its partner. False for any other.
bool typeInPairs(CodeEditor& editor, const QKeyEvent& key);

} // namespace duel
