#include "ui/widgets/notice.h"

#include "engine/base/tr.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"

#include <QAbstractTextDocumentLayout>
#include <QAccessible>
#include <QApplication>
#include <QPointer>
#include <QtMath>

namespace duel {
namespace {

std::pair<QString, QColor> signOf(Tone tone) {
    switch (tone) {
    case Tone::Waiting:
        return {"waiting", theme().muted};
    case Tone::Question:
        return {"question", theme().warning};
    case Tone::Good:
        return {"done", theme().success};
    case Tone::Bad:
        return {"alert", theme().danger};
    case Tone::Info:
        break;
    }
    return {"info", theme().defender};
}

} // namespace

FittedText::FittedText(const QString& accessibleName, int maximumHeight) {
    setAccessibleName(accessibleName);
    setOpenLinks(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(2);
    const auto fit = [this, maximumHeight] {
        setFixedHeight(std::min(qCeil(document()->size().height()) + 2 * frameWidth(), scaled(maximumHeight)));
    };
    // Queued, because the size changes in the middle of a layout.
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, fit,
            Qt::QueuedConnection);
    setFixedHeight(fontMetrics().height() + 6);
}

Notice::Notice(const QString& accessibleName)
    : icon_(makePicture({}, 20)), message_(named("message", new FittedText(accessibleName, 124))),
      summary_(named("summary", makeLabel({}))), fold_(named("unfold", makeIconButton(Tr::tr("Details"), "up"))),
      step_(makeLabel({}, Type::Caption)), meter_(makeMeter(Tr::tr("Progress"))), buttons_(makeRow({}, 6)) {
    setObjectName("notice");
    // The buttons keep their place at the bottom, however high the message is.
    parts_ = makeRow({{makeRow({icon_, {message_, 1, Qt::AlignVCenter}, {summary_, 1}, step_, meter_}), 1},
                      makeRow({buttons_, {fold_, 0, Qt::AlignBottom}}, 4)},
                     8, {12, 3, 8, 3});
    setLayout(parts_);
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    message_->setMinimumWidth(60);
    fold_->setCheckable(true);
    connect(fold_, &QPushButton::toggled, this, [this](bool open) {
        fold_->setIcon(colouredIcon(open ? "down" : "up", theme().text));
        message_->setVisible(open);
        summary_->setVisible(!open);
    });
    meter_->setFixedWidth(200);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    layout()->setSizeConstraint(QLayout::SetMinimumSize);
    static_cast<QBoxLayout*>(parts_->itemAt(0)->layout())->addStrut(32);
    followLook(this, [this] { applyColours(); });
    hide();
}

void Notice::say(Tone tone, const QString& plainText) {
    say(tone, plainTextHtml(plainText));
}

void Notice::say(Tone tone, const Html& html) {
    sayFolded(tone, {}, html);
}

void Notice::sayFolded(Tone tone, const QString& summary, const Html& details) {
    tone_ = tone;
    html_ = details.toString();
    summaryText_ = summary;
    for (QPushButton* button : std::exchange(offers_, {}))
        button->deleteLater();
    display(tone, html_);
}

void Notice::display(Tone tone, const QString& html) {
    while (const std::unique_ptr<QLayoutItem> item{buttons_->takeAt(0)}) {
        item->widget()->hide();
        if (!offers_.contains(item->widget()))
            item->widget()->deleteLater();
    }
    step_->hide();
    meter_->hide();
    if (std::exchange(shownTone_, tone) != tone)
        applyColours();
    message_->setHtml(html);
    const bool folds = html == html_ && !summaryText_.isEmpty();
    fold_->setVisible(folds);
    summary_->setVisible(folds && !fold_->isChecked());
    message_->setVisible(!folds || fold_->isChecked());
    summary_->setText(summaryText_);
    summary_->setToolTip(htmlOf(summaryText_));
    show();
    fitParts();
    QAccessibleEvent alert(message_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Notice::fitParts() {
    // Buttons that would leave the message too little room go below it.
    const bool below = !buttons_->isEmpty() && width() - buttons_->sizeHint().width() < scaled(330);
    parts_->setDirection(below ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    parts_->setAlignment(parts_->itemAt(1)->layout(), below ? Qt::AlignRight : Qt::Alignment());
}

void Notice::resizeEvent(QResizeEvent* /*event*/) {
    fitParts();
}

void Notice::applyColours() {
    if (!shownTone_)
        return;
    const auto [icon, colour] = signOf(*shownTone_);
    icon_->setPixmap(colouredIcon(icon, colour).pixmap(icon_->size()));
    setStyleSheet(
        QString("#notice { background: %1; border: 1px solid %2; border-radius: 10px; }"
                "QPushButton[look=plain]:!hover { background: %3; }")
            .arg(theme().tint(colour).name(), mix(theme().surface, colour, 0.45F).name(), theme().surface.name()));
}

QPushButton* Notice::offer(const QString& caption, const std::function<void()>& action, Look look) {
    return addButton(offers_.emplace_back(onClick(makeButton(caption, look), action)));
}

QPushButton* Notice::addButton(QPushButton* button) {
    buttons_->addWidget(button, 0, Qt::AlignBottom);
    button->show();
    fitParts();
    return button;
}

void Notice::showProgress(int done, int total, const QString& step) {
    if (shownTone_ != Tone::Waiting)
        return;
    step_->setText(step_->fontMetrics().elidedText(step, Qt::ElideMiddle, 240));
    meter_->setRange(0, total);
    meter_->setValue(done);
    step_->show();
    meter_->show();
}

void Notice::confirm(const QString& question, const QString& caption, Look look, const std::function<void()>& action) {
    if (isHidden())
        html_.clear();
    const auto withdraw = [this, focus = QPointer(QApplication::focusWidget())] {
        if (focus)
            focus->setFocus();
        display(tone_, html_);
        for (QPushButton* offer : offers_)
            addButton(offer);
        setVisible(!html_.isEmpty());
    };
    const auto agree = [withdraw, action] {
        withdraw();
        action();
    };
    display(Tone::Question, htmlOf(question));
    addButton(onClick(named("confirm", makeButton(caption, look)), agree))->setFocus();
    addButton(onClick(named("decline", makeButton(Tr::tr("Cancel"))), withdraw))->setShortcut(Qt::Key_Escape);
}

} // namespace duel
