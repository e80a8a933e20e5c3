#include "ui/board/task_view.h"

#include "engine/base/tr.h"
#include "ui/widgets/narrow.h"

namespace duel {

QStringList partsOf(const ExerciseTexts& texts) {
    const auto headed = [](const QString& heading, const QString& text) -> QString {
        return "#### " + heading + "\n\n" + text;
    };
    QStringList parts{texts.task};
    for (const QString& hint : texts.hints)
        parts << headed(Tr::tr("Hint %1").arg(parts.size()), hint);
    if (!texts.explanation.isEmpty())
        parts << headed(Tr::tr("The idea behind it"), texts.explanation);
    return parts;
}

TaskView::TaskView()
    : text_(new MarkdownView(Tr::tr("Task"), 10)), goal_(makeParagraph({}, Type::Heading, Qt::AlignVCenter)),
      hint_(named("task-hint", makeButton({}, Look::Small, "question"))),
      footer_(makeBox(makeRow({{hiddenIfNarrow(goal_), 1}, hint_}, 8, {12, 6, 8, 2}))) {
    text_->setMinimumHeight(60);
    followLook(goal_, [this] { goal_->setStyleSheet(QString("font-size: %1pt").arg(sizedFont(9.5).pointSizeF())); });
    setLayout(makeColumn({{text_, 1}, footer_}, 0));
    setFocusProxy(text_);
    connect(hint_, &QPushButton::clicked, this, &TaskView::hintRequested);
}

void TaskView::setTexts(const ExerciseTexts& texts) {
    if (const QStringList parts = partsOf(texts); parts != parts_ || texts.pictures != pictures_) {
        text_->display(parts, texts.pictures);
        if (parts.size() > 1 && (!parts_.isEmpty() || !texts.explanation.isEmpty()))
            text_->scrollToLastPart();
        parts_ = parts;
        pictures_ = texts.pictures;
    }
    goal_->setText(texts.goal);
    setCaption(hint_, Tr::tr("Hint %1 of %2").arg(texts.hints.size() + 1).arg(texts.hints.size() + texts.hintsLeft));
    hint_->setShortcut(Qt::Key_F7);
    hint_->setToolTip(Tr::tr("Show the next hint (F7). A hand-in says how many you used."));
    hint_->setVisible(texts.hintsLeft > 0);
    footer_->setVisible(texts.hintsLeft > 0 || !texts.goal.isEmpty());
}

} // namespace duel
