#include "ui/board/task_view.h"

#include "engine/base/tr.h"
#include "ui/widgets/narrow.h"

namespace duel {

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
    setCaption(hint_, texts.nextHintCaption());
    hint_->setShortcut(Qt::Key_F7);
    hint_->setToolTip(Tr::tr("Show the next hint (F7). A hand-in says how many you used."));
    hint_->setVisible(texts.hintsLeft > 0);
    footer_->setVisible(texts.hintsLeft > 0 || !texts.goal.isEmpty());
}

} // namespace duel
