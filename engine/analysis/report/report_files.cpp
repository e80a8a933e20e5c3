#include "engine/analysis/report/report_files.h"

#include "engine/analysis/report/report_html.h"
#include "engine/analysis/report/report_json.h"
#include "engine/analysis/report/report_sarif.h"
#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/base/paths.h"
#include "engine/base/tr.h"

#include <QCryptographicHash>
#include <QDir>

namespace duel {

QString usualReportFolder(const QString& project) {
    constexpr int digits = 6;
    const QString path = QFileInfo(project).canonicalFilePath();
    return dataFolder() + "/reports/" + QFileInfo(path).fileName() + '-' +
           QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha256).toHex().first(digits);
}

void prepareReportFolder(const QString& folder) {
    const QDir out(folder);
    if (!out.mkpath(".") || !QFileInfo(folder).isWritable())
        throw InputError(Tr::tr("The reports cannot be written to %1.").arg(folder));
    if (out.exists(htmlReportName) && !out.exists(jsonReportName))
        throw InputError(Tr::tr("%1 is no report, and would be overwritten. Name another folder for the reports.")
                             .arg(out.filePath(htmlReportName)));
}

void writeReports(const AnalysisReport& report, const QString& folder) {
    prepareReportFolder(folder);
    replaceFile(QDir(folder).filePath(jsonReportName), reportJson(report));
    replaceFile(QDir(folder).filePath(sarifReportName), reportSarif(report));
    replaceFile(QDir(folder).filePath(htmlReportName), reportHtml(report).toUtf8());
}

} // namespace duel
