#pragma once

#include "engine/board/long_texts.h"
#include "ui/markdown/markdown_view.h"
#include "ui/widgets/widgets.h"

namespace duel {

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
