#pragma once

#include "engine/base/scratch_folder.h"
#include "engine/grading/grade_sheet.h"

#include <QDir>

namespace duel {

/// The folder for a grading's files. They are staged until `finish`, so a grading that fails or is cancelled changes
/// nothing. Every failure is an `InputError`.
class ResultsFolder {
public:
    /// Refuses a folder in which a file would be replaced that no grading wrote, or a grade sheet that was edited
    /// since.
    explicit ResultsFolder(const QString& path);
    ~ResultsFolder();
    Q_DISABLE_COPY_MOVE(ResultsFolder)

    /// Returns the path that the page will have.
    QString addFeedback(const QString& student, const QByteArray& page);
    /// Writes the rest, notes its paths in the sheet, and puts everything in place.
    void finish(GradeSheet& sheet);

private:
    void put(const QString& name, const QByteArray& contents);
    void moveIntoPlace(qsizetype index) const;

    QDir folder_;
    bool isNew_;
    QStringList earlierPages_;
    std::optional<ScratchFolder> staging_;
    QStringList written_;
    QStringList pageNames_;
};

} // namespace duel
