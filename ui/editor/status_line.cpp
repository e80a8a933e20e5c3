#include "ui/editor/status_line.h"

#include "engine/base/tr.h"
#include "ui/theme/icons.h"
#include "ui/widgets/widgets.h"

namespace duel {

StatusLine::StatusLine()
    : sign_(makePicture({}, 14)), message_(makeParagraph({}, Type::Caption, Qt::AlignVCenter)),
      limitsLeft_(makeLabel({}, Type::Caption)) {
    setObjectName("live-check");
    setAccessibleName(Tr::tr("Check as you type"));
    // Its height never changes, because the editor would jump.
    constexpr int twoLines = 32;
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    fixHeight(message_, twoLines);
    limitsLeft_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    limitsLeft_->setToolTip(
        Tr::tr("Calls into the class are counted as they are written. Try counts them as they run."));
    setLayout(makeColumn({makeRule(), makeRow({sign_, {message_, 1}, limitsLeft_}, 6, {10, 1, 10, 1})}, 0));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    sign_->hide();
}

void StatusLine::showRemark(const Remark& remark, int others) {
    const QColor colour = colourOf(remark.weight);
    sign_->setPixmap(
        colouredIcon(remark.weight == Remark::Weight::Smell ? "info" : "alert", colour).pixmap(sign_->size()));
    sign_->show();
    const QString text = remark.summary();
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

void StatusLine::showLimitsLeft(TestUsage spending, const TestLimits& limits) {
    limitsLeft_->setText(spending.describeLeft(limits));
    limitsLeft_->setStyleSheet(spending.exceeds(limits) ? "font-weight: bold; color: " + theme().danger.name()
                                                        : QString());
    fitMessage();
}

void StatusLine::fitMessage() {
    layout()->activate();
    const QFontMetrics metrics = message_->fontMetrics();
    const int width = message_->width();
    QString shown = metrics.elidedText(text_, Qt::ElideRight, 2 * width);
    // Wrapping wastes some of the first line.
    for (int room = 2 * width;
         room > width && metrics.boundingRect(message_->rect(), Qt::TextWordWrap, shown).height() > message_->height();
         room -= metrics.height())
        shown = metrics.elidedText(text_, Qt::ElideRight, room);
    message_->setText(shown);
}

void StatusLine::resizeEvent(QResizeEvent* /*event*/) {
    fitMessage();
}

QColor colourOf(Remark::Weight weight) {
    return weight == Remark::Weight::Smell ? theme().warning : theme().danger;
}

} // namespace duel
