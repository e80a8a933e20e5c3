#include "ui/editor/status_line.h"

#include "engine/base/tr.h"
#include "ui/theme/icons.h"
#include "ui/theme/notice.h"

namespace duel {

StatusLine::StatusLine()
    : sign_(makePicture({}, 14)), message_(makeLabel({}, Type::Caption)), spending_(makeLabel({}, Type::Caption)) {
    setAccessibleName(Tr::tr("Check as you type"));
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    spending_->setToolTip(Tr::tr("Calls into the class are counted as they are written. Try counts them as they run."));
    setLayout(makeRow({sign_, {message_, 1}, spending_}, 6, {10, 2, 10, 3}));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    sign_->hide();
}

void StatusLine::showRemark(const Remark& remark, int others) {
    const QColor colour = colourOf(remark.weight);
    sign_->setPixmap(
        colouredIcon(remark.weight == Remark::Weight::Smell ? "info" : "alert", colour).pixmap(sign_->size()));
    sign_->show();
    const Problem& problem = remark.problem;
    const QString text =
        problem.line > 0 ? Tr::tr("Line %1: %2").arg(QString::number(problem.line), problem.message) : problem.message;
    say(others > 0 ? QString("(+%1) %2").arg(QString::number(others), text) : text, colour);
    message_->setToolTip(htmlOf(text + '\n' + Tr::tr("F8 shows each problem in full.")));
}

void StatusLine::showNote(const QString& text) {
    sign_->hide();
    say(text, theme().muted);
    message_->setToolTip(text.isEmpty() ? text : htmlOf(text));
}

void StatusLine::say(const QString& text, const QColor& colour) {
    text_ = text.simplified();
    setAccessibleDescription(text_);
    if (const QString style = "color: " + colour.name(); style != message_->styleSheet())
        message_->setStyleSheet(style);
    fitMessage();
}

void StatusLine::showSpending(Spending spending, const TestLimits& limits) {
    const int assertions = limits.assertions - spending.assertions;
    const int calls = limits.calls - spending.calls;
    spending_->setText(
        (assertions < 0 ? Tr::tr("%n assertion(s) too many", nullptr, -assertions)
                        : Tr::tr("%n assertion(s) left", nullptr, assertions)) +
        " · " +
        (calls < 0 ? Tr::tr("%n call(s) too many", nullptr, -calls) : Tr::tr("%n call(s) left", nullptr, calls)));
    spending_->setStyleSheet(assertions < 0 || calls < 0 ? "font-weight: bold; color: " + theme().danger.name()
                                                         : QString());
    fitMessage();
}

void StatusLine::fitMessage() {
    layout()->activate();
    message_->setText(message_->fontMetrics().elidedText(text_, Qt::ElideRight, message_->width()));
}

void StatusLine::resizeEvent(QResizeEvent* /*event*/) {
    fitMessage();
}

QColor colourOf(Remark::Weight weight) {
    return weight == Remark::Weight::Smell ? theme().warning : theme().danger;
}

} // namespace duel
