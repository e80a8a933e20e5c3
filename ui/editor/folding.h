#pragma once

namespace duel {

class CodeEditor;

/// Shows the imports as one line, until they are clicked or edited.
void foldImports(CodeEditor& editor);

} // namespace duel
