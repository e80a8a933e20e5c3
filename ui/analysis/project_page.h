#pragma once

#include "engine/analysis/options.h"
#include "ui/services/services.h"
#include "ui/settings/settings.h"
#include "ui/widgets/item_list.h"
#include "ui/widgets/page.h"

#include <QLineEdit>

namespace duel {

/// The choice of a project to analyse, with every option folded away. It offers the projects of earlier analyses.
class ProjectPage : public Page {
public:
    explicit ProjectPage(WindowServices& services);

    void setProject(const QString& folder);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fillIn(const Settings::RecentProject& project);
    QWidget* makeOptions();
    void start();

    WindowServices& services_;
    QLineEdit* project_;
    QPushButton* fold_ = nullptr;
    ItemList* recent_;
    QWidget* recentCard_;
    QWidget* tips_ = nullptr;
    std::vector<Settings::RecentProject> projects_; ///< Those in `recent_`.
    std::vector<std::pair<QLineEdit*, std::function<void(AnalysisOptions&, const QString&)>>> options_;
};

} // namespace duel
