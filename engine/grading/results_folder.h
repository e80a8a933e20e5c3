#pragma once

#include "engine/base/scratch_folder.h"
#include "engine/grading/grade_sheet.h"
#include "engine/grading/uploads.h"

#include <QDir>

namespace duel {

/// The folder for a grading's files. They are staged until all are written, so a grading that fails or is cancelled
/// changes nothing. Every failure is an `InputError`.
class ResultsFolder {
public:
    /// Refuses a folder in which a file would be replaced that no grading wrote, or a grade sheet that was edited
    /// since.
    explicit ResultsFolder(const QString& path);
    ~ResultsFolder();
    Q_DISABLE_COPY_MOVE(ResultsFolder)

    /// Writes all files of a sheet whose adjustments are applied, notes their paths in it, and puts them in place.
    void write(GradeSheet& sheet);

private:
    /// Both return the path in the staging folder.
    QString reserve(const QString& name);
    QString put(const QString& name, const QByteArray& contents);
    /// Returns what goes back to the platform for each student.
    std::vector<ReturnedMark> putFeedback(GradeSheet& sheet);
    void putUploads(GradeSheet& sheet, const std::vector<ReturnedMark>& marks);
    void moveIntoPlace(qsizetype index) const;

    QDir folder_;
    bool isNew_;
    QStringList earlierFiles_;
    std::optional<ScratchFolder> staging_;
    QStringList written_;
};

} // namespace duel
