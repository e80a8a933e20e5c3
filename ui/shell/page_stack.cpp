#include "ui/shell/page_stack.h"

#include <QStackedLayout>

namespace duel {
namespace {

/// A layout that asks only for the top page's minimum size.
class TopPageLayout : public QStackedLayout {
public:
    QSize minimumSize() const override {
        // Below this, panes would be too narrow to read, though their layouts allow it.
        const QSize readable(scaled(750), scaled(420));
        return currentWidget() ? currentWidget()->minimumSizeHint().expandedTo(readable) : readable;
    }

    bool hasHeightForWidth() const override { return false; }
};

} // namespace

PageStack::PageStack() : pages_(new TopPageLayout) {
    setWidget(makeBox(pages_));
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(NoFrame);
    widget()->setAutoFillBackground(false);
    followLook(this, [this] { pages_->invalidate(); });
}

Page* PageStack::top() const {
    return static_cast<Page*>(pages_->widget(pages_->count() - 1));
}

void PageStack::push(Page* page) {
    pages_->addWidget(page);
    pages_->setCurrentWidget(page);
    pages_->invalidate();
}

void PageStack::pop() {
    Page* page = top();
    pages_->removeWidget(page);
    page->deleteLater();
    pages_->setCurrentWidget(top());
    pages_->invalidate();
}

void PageStack::replaceBottom(Page* page) {
    QWidget* old = pages_->widget(0);
    pages_->insertWidget(0, page);
    pages_->removeWidget(old);
    old->deleteLater();
    pages_->setCurrentWidget(top());
}

} // namespace duel
