#pragma once

#include "engine/game/setup.h"

#include <QIcon>

namespace duel {

/// An icon of `resources/icons` in one colour, sharp at any size and pixel ratio.
QIcon colouredIcon(const QString& name, const QColor& colour);

QIcon applicationIcon();

inline QString iconNameOf(Side side) {
    return side == Side::Attacker ? "bug" : "shield";
}

} // namespace duel
