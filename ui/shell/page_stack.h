#pragma once

#include "ui/widgets/page.h"

#include <QScrollArea>

class QStackedLayout;

namespace duel {

/// Pages that lie on one another, of which the top one is shown. It scrolls only where large text or a small screen
/// leaves that page less than the least room that it needs.
class PageStack : public QScrollArea {
public:
    PageStack();

    Page* top() const;
    void push(Page* page);
    /// The page is deleted with `deleteLater`.
    void pop();
    void replaceBottom(Page* page);

private:
    QStackedLayout* pages_;
};

} // namespace duel
