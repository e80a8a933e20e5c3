#pragma once

namespace duel {

class CodeEditor;

/// Lays a list of the editor's methods over it, which typing narrows, and points at the one that is chosen.
void pickMethod(CodeEditor& editor);

} // namespace duel
