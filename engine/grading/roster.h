#pragma once

#include "engine/grading/student_names.h"
#include "engine/grading/table.h"

namespace duel {

struct RosterStudent {
    QString name{};
    QString id{};               ///< The platform's.
    QString group{};            ///< The one that hands in together.
    QStringList aliases{};      ///< Logins, addresses and student numbers, after which a submission may be named.
    QStringList cells{};        ///< The row, with a cell for each heading.
    bool isTestStudent = false; ///< The account with which a teacher views a Canvas course.
};

/// The columns of Moodle's grading worksheet, or -1 for those that it lacks.
struct WorksheetColumns {
    qsizetype grade = -1;
    qsizetype maximum = -1;
    qsizetype comment = -1;
};

/// A class list.
struct Roster {
    QString file{}; ///< For messages.
    Platform platform = Platform::None;
    bool anonymous = false; ///< A worksheet without names.
    std::vector<RosterStudent> students{};
    QStringList headings{};
    char separator = ',';
    WorksheetColumns worksheet{};
    QStringList pointsPossible{}; ///< That row of Canvas's gradebook.
};

/// Throws `InputError` if the file cannot be read or is too large.
QByteArray rosterContents(const QString& file);

/// Reads a list of names, a spreadsheet saved as CSV, Moodle's grading worksheet, Canvas's gradebook or GitHub
/// Classroom's roster. Throws `InputError`, also if there is no student in it.
Roster parseRoster(const QByteArray& contents, const QString& file);

} // namespace duel
