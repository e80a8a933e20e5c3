#pragma once

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace duel {

class CodeEditor;

/// Find and replace for one editor, hidden until the editor asks for it.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(CodeEditor* editor);

private:
    void open(bool replace);
    /// Selects the next match from a byte position, wrapping round.
    void find(bool forward, long from);
    void findNext(bool forward);
    long search(long from, long to);
    void replaceOne();
    void replaceAll();

    CodeEditor* editor_;
    QLineEdit* wanted_;
    QLineEdit* replacement_;
    QCheckBox* matchCase_;
    QLabel* outcome_;
    QWidget* replaceRow_ = nullptr;
};

/// The editor with a find bar below it.
QWidget* withFindBar(CodeEditor* editor);

} // namespace duel
