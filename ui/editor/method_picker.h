#pragma once

namespace duel {

class CodeEditor;

/// Shows a list of the editor's methods, which typing filters, and goes to the chosen method.
void pickMethod(CodeEditor& editor);

} // namespace duel
