#pragma once

#include "ui/markdown/markdown_view.h"
#include "ui/widgets/widgets.h"

namespace duel {

/// The texts of an exercise, as far as a student may read them. All but the goal are Markdown.
struct ExerciseTexts {
    QString task{};
    QStringList hints{}; ///< Those that were asked for.
    int hintsLeft = 0;
    QString explanation{};
    MarkdownView::Pictures pictures{};
    QString goal{};
};

/// The task, and below it each hint and the explanation under a heading.
QStringList partsOf(const ExerciseTexts& texts);

/// An exercise's texts, with the way to the next hint. It scrolls to whatever is added.
class TaskView : public QWidget {
    Q_OBJECT

public:
    TaskView();

    void setTexts(const ExerciseTexts& texts);

signals:
    void hintRequested();

private:
    MarkdownView* text_;
    QLabel* goal_;
    QPushButton* hint_;
    QWidget* footer_;
    QStringList parts_;
    MarkdownView::Pictures pictures_;
};

} // namespace duel
