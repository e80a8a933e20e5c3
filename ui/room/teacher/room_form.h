#pragma once

#include "engine/room/new_room.h"
#include "ui/widgets/fields.h"

#include <QCheckBox>

namespace duel {

/// A new room's format and options, with those that are seldom changed folded away.
class RoomForm : public QWidget {
public:
    explicit RoomForm(const std::function<void()>& formatChanged);

    RoomFormat format() const { return static_cast<RoomFormat>(formats_->current()); }
    /// Without the class or the exercises.
    NewRoom room() const;

private:
    void showFormat();

    ChipBar* formats_;
    QLabel* explanation_;
    QSpinBox* size_;
    QSpinBox* minutes_;
    QCheckBox* hints_;
    QLineEdit* roster_;
    QComboBox* level_;
    QComboBox* visibility_;
    QSpinBox* assertions_;
    QSpinBox* liveMutants_;
    QSpinBox* claimAfter_;
    QLineEdit* listen_;
    QSpinBox* port_;
};

} // namespace duel
