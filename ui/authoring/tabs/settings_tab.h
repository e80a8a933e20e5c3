#pragma once

#include "ui/authoring/tabs/authoring_context.h"

class QFormLayout;

namespace duel {

/// An exercise's kind and name, and the options that the teacher fixes.
class SettingsTab : public ExerciseTab {
public:
    SettingsTab(const AuthoringContext& authoring, const Exercise& exercise);

private:
    void addIdentity();
    void addAnswer();
    void addEditableLines();
    void addRules();
    void addMatchOptions();
    void addRow(const QString& name, QWidget* field, const QString& meaning);
    /// The choices are in the order of the values, after one that leaves the option open.
    template <typename Value>
    QWidget* addChoice(const QString& name, std::optional<Value> FixedOptions::*option, const QStringList& choices,
                       const QString& open, const QString& meaning);
    QWidget* addNumber(const QString& name, std::optional<int> FixedOptions::*option, int most, int usual,
                       const QString& meaning);
    QString openText(const QString& usual) const;

    QFormLayout* form_;
};

/// The names of the kinds, in the order of their values.
QStringList kindNames();

} // namespace duel
