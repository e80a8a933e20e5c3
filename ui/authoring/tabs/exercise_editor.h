#pragma once

#include "ui/authoring/tabs/matrix_tab.h"

namespace duel {

/// One exercise at a time, in tabs. The tab stays as the exercise changes.
class ExerciseEditor : public QWidget {
public:
    explicit ExerciseEditor(const AuthoringContext& authoring);
    ~ExerciseEditor() override;

    /// The place's file, if it has one, decides the tab.
    void open(const PackPlace& place);
    /// Stops showing the exercise, which may be about to be removed.
    void clear() { hideAndDelete(std::exchange(tab_, nullptr)); }

private:
    enum Tab { Texts, Class, Mutants, Tests, Solutions, Matrix, Settings };

    static Tab tabFor(const Exercise& exercise, const QString& file);
    ExerciseTab* makeTab(const Exercise& exercise);
    void showTab();

    AuthoringContext authoring_;
    QString exercise_;
    ExerciseWithMatrix matrix_{.current = false};
    ChipBar* tabs_;
    ExerciseTab* tab_ = nullptr;
};

} // namespace duel
