#pragma once

#include <QWidget>

namespace duel {

class CodeEditor;

/// The editor with a bar for find and replace below it, which is hidden until the editor asks for it.
QWidget* withFindBar(CodeEditor* editor);

} // namespace duel
