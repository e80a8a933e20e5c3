#pragma once

#include "engine/game/setup.h"

#include <QButtonGroup>
#include <QWidget>

namespace duel {

class ChipBar;

/// The side that a person takes against the computer, and the computer's strength.
class SoloForm : public QWidget {
public:
    SoloForm();

    /// Leaves no choice of what is given.
    void fix(std::optional<Side> side, std::optional<Strength> strength);
    Mode mode() const;
    Strength strength() const { return Strength{strengths_.checkedId()}; }

private:
    void showManners();

    ChipBar* sides_;
    QButtonGroup strengths_;
};

} // namespace duel
