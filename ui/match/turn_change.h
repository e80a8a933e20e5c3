#pragma once

#include "engine/game/view.h"
#include "ui/widgets/widgets.h"

namespace duel {

/// Stands in for the board between turns: what just happened, and whose turn it is.
class TurnChange : public DarkArea {
    Q_OBJECT

public:
    /// The view is the one that both sides may see.
    explicit TurnChange(const GameView& view);

signals:
    void started();

protected:
    bool eventFilter(QObject* button, QEvent* event) override;
};

} // namespace duel
