#pragma once

#include "engine/packs/format/pack.h"

#include <QWidget>

#include <map>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace duel {

class ChipBar;
class SoloForm;

/// The mode and the players of a new game, with every other option folded away at its default.
class OptionsForm : public QWidget {
public:
    OptionsForm();

    void setMode(Mode mode);
    /// Takes over earlier choices, but for the kind of game. The view is taken only if it was picked.
    void restore(const Options& options, bool viewPicked);
    bool isViewPicked() const { return viewPicked_; }
    /// The view of a solo game, until the player picks one.
    void setSoloView(Visibility view);
    /// Sets what an exercise has fixed, and keeps the player from changing it.
    void fix(const FixedOptions& fixed);
    Options options() const;
    TeamNames names() const;

private:
    QWidget* makePlayers();
    QWidget* makeDetails();
    Mode mode() const;
    void showMode();

    ChipBar* modes_;
    QLabel* explanation_;
    SoloForm* solo_;
    QWidget* players_ = nullptr;
    QLineEdit* attackers_;
    QLineEdit* defenders_;
    QFormLayout* details_;
    QSpinBox* rounds_;
    QSpinBox* minutes_;
    QComboBox* level_;
    QComboBox* visibility_;
    QCheckBox* witness_;
    QCheckBox* hints_;
    QSpinBox* assertions_;
    QSpinBox* calls_;
    std::map<Library, QCheckBox*> libraries_;
    Visibility soloView_ = Options().visibility;
    bool viewPicked_ = false;
};

} // namespace duel
