#pragma once

#include "ui/analysis/file_findings.h"
#include "ui/analysis/file_tree.h"
#include "ui/services/progress_job.h"
#include "ui/widgets/page.h"

namespace duel {

struct Decision;

/// An analysis, which starts at once: its score, its files and its survivors as they come.
class AnalysisPage : public Page {
public:
    AnalysisPage(WindowServices& services, AnalysisOptions options);
    ~AnalysisPage() override;

    /// It asks before it stops a run.
    void leave(const std::function<void()>& next) override;

private:
    QWidget* makeFigures();
    void start();
    void askForConsent(const QString& problem);
    void offerToFetch(const QString& problem);
    void conclude(const AnalysisReport& report, const std::optional<ReportChange>& change);
    void showFigures();
    void showFile();
    void suggest(const AnalysedFile& file, const AnalysedMutant& survivor);
    void showSuggestion(const Decision& decision);
    void copyComment(const QString& comment, int line);
    void play(const AnalysedFile& file);

    WindowServices& services_;
    AnalysisOptions options_;
    LiveReport live_;
    QString reportFolder_;
    Notice* progress_;
    Notice* notice_;
    FileTree* tree_;
    QLabel* score_;
    QLabel* facts_;
    QLabel* change_;
    QProgressBar* meter_;
    QWidget* empty_;
    QBoxLayout* place_;
    FileFindings* findings_ = nullptr;
    QPushButton* report_ = nullptr;
    ProgressJob running_;
    ProgressJob asking_;
};

} // namespace duel
