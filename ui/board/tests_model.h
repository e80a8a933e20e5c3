#pragma once

#include "engine/game/view.h"
#include "ui/widgets/rows_model.h"

namespace duel {

/// A view's tests, the newest first.
class TestsModel : public RowsModel<Test, 5> {
public:
    enum Column { Name, Kills, Reach, Points, Actions };

    void setTests(const std::vector<Test>& tests) { setRows({tests.rbegin(), tests.rend()}); }

private:
    QVariant cell(const Test& test, int column, int role) const override;
};

} // namespace duel
