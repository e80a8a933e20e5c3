#pragma once

#include "ui/authoring/tabs/authoring_context.h"
#include "ui/jobs/timers.h"
#include "ui/markdown/markdown_view.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace duel {

/// An editor for Markdown or a manifest, which Tab leaves.
class TextEditor : public QPlainTextEdit {
public:
    explicit TextEditor(const QString& accessibleName, const QString& text = {});

    /// Unlike `toPlainText`, it keeps spaces that do not break.
    QString text() const;
    /// Selects a line, counted from 1.
    void reveal(int line);
};

/// An exercise's title, task, hints and explanation, beside what a student will see of them.
class TextTab : public ExerciseTab {
public:
    TextTab(const AuthoringContext& authoring, const Exercise& exercise);

    void reveal(const PackPlace& place) override;

private:
    /// Texts are numbered with the task as 0, then the hints, and the explanation last.
    void listTexts(int current);
    void showText();
    void showPreview();
    void addPicture(const QString& path);

    QBoxLayout* tabs_;
    ChipBar* texts_ = nullptr;
    TextEditor* editor_;
    MarkdownView* preview_;
    QPushButton* removeHint_;
    Delay pause_{Millis(150), [this] { showPreview(); }};
    Job reading_;
};

/// The title and the description of the pack, with its name, or of a chapter.
QWidget* makeAboutEditor(const AuthoringContext& authoring, int chapter);

/// A field for a name that becomes part of a path or an id. `rename` gets a valid name that is not among those taken.
QLineEdit* makeNameField(const AuthoringContext& authoring, const QString& accessibleName, const QString& name,
                         const QString& suffix, const QStringList& taken,
                         const std::function<void(const QString&)>& rename);

} // namespace duel
