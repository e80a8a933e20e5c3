#pragma once

#include "engine/analysis/options.h"
#include "ui/services/services.h"
#include "ui/widgets/page.h"

#include <QLineEdit>

namespace duel {

/// The choice of a project to analyse, with every option folded away.
class ProjectPage : public Page {
public:
    explicit ProjectPage(WindowServices& services);

    void setProject(const QString& folder);

private:
    QWidget* makeOptions();
    void start();

    WindowServices& services_;
    QLineEdit* project_;
    std::vector<std::pair<QLineEdit*, std::function<void(AnalysisOptions&, const QString&)>>> options_;
};

} // namespace duel
