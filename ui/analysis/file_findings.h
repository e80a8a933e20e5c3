#pragma once

#include "ui/analysis/live_report.h"
#include "ui/editor/diff_view.h"
#include "ui/widgets/item_list.h"
#include "ui/widgets/notice.h"

namespace duel {

/// One file of an analysis: its source, shaded and marked as in a game, its mutants, and the selected one in full.
class FileFindings : public QWidget {
    Q_OBJECT

public:
    /// `file` is an index of the report's files. This must not be shown once the report has another file there.
    FileFindings(const LiveReport& live, int file);

    const QString& path() const { return path_; }
    /// Whether the report has this file, with this text, at the same place.
    bool isStillIn(const AnalysisReport& report) const {
        return file_ < std::ssize(report.files) && report.files[file_].path == path_ &&
               report.files[file_].source == editor_->text();
    }
    /// Shows the results that have come since.
    void refresh();

signals:
    void testRequested(const duel::AnalysedFile& file, const duel::AnalysedMutant& survivor);
    void commentRequested(const QString& comment, int line);
    void gameRequested(const duel::AnalysedFile& file);

private:
    const AnalysedFile& file() const { return live_.report().files.at(file_); }
    QWidget* makeDetail();
    void showNotes();
    void listMutants();
    void showMutant();
    void selectAt(int line);

    const LiveReport& live_;
    int file_;
    QString path_;
    LineMap lines_;
    std::vector<MutantStatus> statuses_; ///< As they are shown.
    std::set<QString> newSurvivors_;     ///< As they are shown.
    std::vector<int> listed_;            ///< The mutant of each row.
    ClassEditor* editor_;
    ItemList* list_;
    ChipBar* groups_;
    Card* detail_ = nullptr;
    DiffPane* diff_;
    FittedText* advice_;
    QPushButton* suggest_;
    QPushButton* setAside_;
    QPushButton* play_;
};

} // namespace duel
