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

    Mode mode() const;
    Strength strength() const { return Strength{strengths_.checkedId()}; }

private:
    void showManners();

    ChipBar* sides_;
    QButtonGroup strengths_;
};

} // namespace duel
