#include "engine/grading/roster.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QFile>
#include <QRegularExpression>

#include <set>
#include <span>

namespace duel {
namespace {

using RosterRows = std::span<const QStringList>;

/// Finds the columns whose headings, as `lettersOf` gives them, match a pattern.
class HeadingPattern {
public:
    explicit HeadingPattern(const QString& pattern) : pattern_(QRegularExpression::anchoredPattern(pattern)) {}

    bool matches(const QString& heading) const { return lettersOf(heading).contains(pattern_); }
    /// The first, or -1.
    qsizetype in(const QStringList& headings) const {
        const auto found = std::ranges::find_if(headings, [this](const QString& each) { return matches(each); });
        return found == headings.end() ? -1 : found - headings.begin();
    }

private:
    QRegularExpression pattern_;
};

const HeadingPattern firstNameHeading("(student)?(first|given|fore)names?|first|vorname|prenom|voornaam|nombres?|nome");
const HeadingPattern lastNameHeading(
    "(student)?(last|family|sur)name|last|nachname|familienname|nom(defamille)?|achternaam|apellidos?|cognome");
const HeadingPattern fullNameHeading(
    "(students?|pupils?|full|display|sortable|vollstandiger)?names?|students?|pupil|learner|participant|"
    "(studieren|teilnehmen)der?|(teilnehmer|schuler|student)(in)?|naam|nomcomplet|nombrecompleto");
const HeadingPattern
    aliasHeading("(student|sis|user|sisuser|sislogin|login|org(defined)?)?(id(number)?|number)|student(no|nr)|"
                 "(user|benutzer|anmelde|githubuser)name|login|e?mail(address|adresse)?|matrikel(nummer|nr)|"
                 "idnummer|(roster)?identifier");

bool mostRows(RosterRows rows, const std::function<bool(const QStringList&)>& condition) {
    return 2 * std::ranges::count_if(rows, condition) > std::ssize(rows);
}

bool couldBeAName(const QString& cell) {
    static const QRegularExpression pattern(R"(^[^\d@]*\p{L}[^\d@]*$)");
    return cell.contains(pattern);
}

qsizetype filledCellsOf(const QStringList& row) {
    return row.size() - row.count(QString());
}

/// The number in Moodle's "Participant 123", in any language, or else nothing.
QString participantIdIn(const QString& cell) {
    static const QRegularExpression pattern(R"(^\p{L}[^\d@]{2,}(\d+)$)");
    return pattern.match(cell).captured(1);
}

/// In every language, a worksheet has participants in its first column, and a heading like "Last modified (grade)".
qsizetype worksheetDateColumn(const QStringList& headings, RosterRows below) {
    static const QRegularExpression bracket(R"(.+[(（][^\d()]+[)）]$)");
    static const HeadingPattern known("lastmodifiedgrade|zuletztgeandertbewertung");
    constexpr qsizetype firstPossible = 5;
    if (const qsizetype column = known.in(headings); column >= 0)
        return column;
    const qsizetype column = headings.lastIndexOf(bracket);
    if (column < firstPossible || below.empty() || participantIdIn(below[0][0]).isEmpty())
        return -1;
    const QString word = below[0][0].chopped(participantIdIn(below[0][0]).size());
    const auto isParticipant = [&](const QStringList& row) { return row[0].startsWith(word); };
    return !isParticipant(headings) && mostRows(below, isParticipant) ? column : -1;
}

/// The row with the most known headings among the first ones, or -1.
qsizetype headingRowOf(RosterRows rows) {
    constexpr qsizetype mostTitleRows = 20;
    const auto isKnown = [](const QString& cell) {
        return firstNameHeading.matches(cell) || lastNameHeading.matches(cell) || fullNameHeading.matches(cell) ||
               aliasHeading.matches(cell);
    };
    qsizetype best = -1;
    qsizetype most = 0;
    for (qsizetype index = 0; index < std::min<qsizetype>(mostTitleRows, std::ssize(rows)); ++index) {
        const QStringList& row = rows[index];
        if (worksheetDateColumn(row, rows.subspan(index + 1)) >= 0)
            return index;
        qsizetype known = 0;
        for (qsizetype column = 0; column < row.size(); ++column) {
            // "Student" may also be a role, which other rows have too.
            const auto hasItToo = [&](const QStringList& other) {
                return other != row && filledCellsOf(other) > 1 && other.value(column) == row[column];
            };
            known += isKnown(row[column]) && std::ranges::none_of(rows, hasItToo) ? 1 : 0;
        }
        if (known > most || (known > 0 && known == most && filledCellsOf(rows[best]) == 1 && filledCellsOf(row) > 1)) {
            best = index;
            most = known;
        }
    }
    return best;
}

/// Where no heading tells, the name is in the first column of words, and in the next one too if it has single words.
std::vector<qsizetype> nameColumnsByContent(RosterRows rows) {
    const auto holdsNames = [&](qsizetype column) {
        return mostRows(rows, [&](const QStringList& row) { return couldBeAName(row.value(column)); });
    };
    for (qsizetype column = 0; !rows.empty() && column < rows.back().size(); ++column) {
        if (!holdsNames(column))
            continue;
        if (holdsNames(column + 1) &&
            !mostRows(rows, [&](const QStringList& row) { return row.value(column).contains(' '); }))
            return {column, column + 1};
        return {column};
    }
    return {0};
}

std::vector<qsizetype> nameColumnsOf(const QStringList& headings, RosterRows rows) {
    const qsizetype first = firstNameHeading.in(headings);
    const qsizetype last = lastNameHeading.in(headings);
    const qsizetype full = fullNameHeading.in(headings);
    if (first >= 0 && last >= 0)
        return {first, last};
    // Beside "First name", "Name" may be the family name.
    if (first >= 0 && full >= 0 &&
        !mostRows(rows, [&](const QStringList& row) { return row.value(full).contains(row.value(first)); }))
        return {first, full};
    return full >= 0 ? std::vector{full} : nameColumnsByContent(rows);
}

/// Without a known heading, titles are the rows of one cell above a table, and the headings are a row of words above
/// a column of numbers or addresses.
RosterRows withoutUnknownHeadings(RosterRows rows) {
    const auto isWide = [](const QStringList& row) { return filledCellsOf(row) > 1; };
    const auto hasOnlyWords = [](const QStringList& row) {
        return std::ranges::count_if(row, couldBeAName) == filledCellsOf(row);
    };
    if (!mostRows(rows, isWide))
        return rows;
    rows = {std::ranges::find_if(rows, isWide), rows.end()};
    for (qsizetype column = 0; rows.size() > 1 && hasOnlyWords(rows[0]) && column < rows[0].size(); ++column)
        if (!rows[0][column].isEmpty() && std::ranges::all_of(rows.subspan(1), [&](const QStringList& row) {
                return !row.value(column).isEmpty() && !couldBeAName(row[column]);
            }))
            return rows.subspan(1);
    return rows;
}

std::vector<RosterStudent> studentsInRows(const QStringList& headings, RosterRows rows) {
    static const HeadingPattern summary("(grand)?totals?|sum|summe|gesamt|average|mean|durchschnitt|mittelwert");
    const std::vector<qsizetype> nameColumns = nameColumnsOf(headings, rows);
    std::vector<qsizetype> aliasColumns;
    for (qsizetype column = 0; column < headings.size(); ++column)
        if (aliasHeading.matches(headings[column]))
            aliasColumns.push_back(column);
    std::vector<RosterStudent> students;
    for (const QStringList& row : rows) {
        if (row == headings || row[0].startsWith("# ") || summary.matches(row[0]))
            continue;
        RosterStudent student{.cells = row};
        student.cells.resize(std::max(row.size(), headings.size()));
        for (const qsizetype column : nameColumns)
            student.name = (student.name + ' ' + row.value(column)).simplified();
        for (const qsizetype column : aliasColumns)
            student.aliases << row.value(column);
        if (headings.isEmpty())
            std::ranges::remove_copy_if(row, std::back_inserter(student.aliases), couldBeAName);
        student.aliases.removeAll(QString());
        if (student.name.isEmpty())
            student.name = student.aliases.value(0);
        if (!lettersOf(student.name).isEmpty())
            students.push_back(std::move(student));
    }
    return students;
}

/// Unknown headings are told by their order: the group if any, the grade, the maximum, later the date, and the comment.
void readAsWorksheet(Roster& roster, RosterRows rows, qsizetype dateColumn) {
    static const HeadingPattern idHeading("identifier|id");
    static const HeadingPattern gradeHeading("grade|bewertung");
    static const HeadingPattern groupHeading("group|gruppe");
    static const HeadingPattern maximumHeading("maximumgrade|bestwertung");
    static const HeadingPattern commentHeading("feedbackcomments|feedbackalskommentar");
    static const HeadingPattern statusHeading("status|statut|estado|stato");
    static const QRegularExpression number(R"(^\d+([.,]\d+)?$)");
    const QStringList& headings = roster.headings;
    WorksheetColumns& columns = roster.worksheet;
    columns = {gradeHeading.in(headings), maximumHeading.in(headings), commentHeading.in(headings)};
    qsizetype group = groupHeading.in(headings);
    const bool isKnownLanguage = columns.grade >= 0;
    for (qsizetype column = 3; columns.maximum < 0 && column < dateColumn; ++column) {
        const auto fits = [&](const QStringList& row) {
            return row.value(column).contains(number) && row[column] == rows.back().value(column) &&
                   (row[column - 1].isEmpty() || row[column - 1].contains(number)) &&
                   couldBeAName(row.value(column + 1));
        };
        if ((!isKnownLanguage || column == columns.grade + 1) && mostRows(rows, fits))
            columns = {column - 1, column, columns.comment};
    }
    if (!isKnownLanguage) {
        // Without groups this is the status, which no submission is named after.
        group = columns.grade > 2 && !statusHeading.matches(headings[columns.grade - 1]) ? columns.grade - 1 : -1;
        columns.comment = dateColumn + 2 == headings.size() ? dateColumn + 1 : -1;
    }
    roster.platform = Platform::Moodle;
    const qsizetype id = std::max<qsizetype>(0, idHeading.in(headings));
    const qsizetype name = isKnownLanguage ? fullNameHeading.in(headings)
                           : statusHeading.matches(headings.value(1)) || columns.grade == 2 ? -1
                                                                                            : 1;
    roster.anonymous = name < 0;
    roster.students = studentsInRows(headings, rows);
    for (RosterStudent& student : roster.students) {
        student.id = participantIdIn(student.cells[id]);
        student.name =
            student.cells.value(name).isEmpty() ? anonymousName(student.id) : student.cells[name].simplified();
        student.group = student.cells.value(group);
    }
}

bool isPointsPossibleRow(const QStringList& row) {
    return row.contains("Points Possible", Qt::CaseInsensitive);
}

void readAsGradebook(Roster& roster, RosterRows rows, qsizetype idColumn) {
    static const QRegularExpression number(R"(^\d+$)");
    roster.platform = Platform::Canvas;
    for (RosterStudent& student : studentsInRows(roster.headings, rows)) {
        if (isPointsPossibleRow(student.cells)) {
            roster.pointsPossible = student.cells;
            continue;
        }
        student.id = student.cells[idColumn].contains(number) ? student.cells[idColumn] : QString();
        student.isTestStudent = isSameStudent(student.name, "Test Student");
        roster.students.push_back(std::move(student));
    }
}

void readAsClassroomRoster(Roster& roster, RosterRows rows, qsizetype loginColumn) {
    static const HeadingPattern identifierHeading("(roster)?identifier");
    static const HeadingPattern groupHeading("groupname");
    const qsizetype identifier = identifierHeading.in(roster.headings);
    const qsizetype group = groupHeading.in(roster.headings);
    roster.platform = Platform::Classroom;
    roster.students = studentsInRows(roster.headings, rows);
    for (RosterStudent& student : roster.students) {
        student.id = student.cells[loginColumn];
        student.group = student.cells.value(group);
        // The teacher chose the identifier. The name is that of the student's profile on GitHub.
        if (couldBeAName(student.cells.value(identifier)))
            student.name = student.cells[identifier].simplified();
    }
}

/// A text with one name on each line may have commas, as in "Byron, Ada".
void joinNamesWithCommas(CsvTable& table) {
    for (QStringList& row : table.rows)
        while (row.size() > 1 && couldBeAName(row[0]) && couldBeAName(row[1]))
            row[0] += ", " + row.takeAt(1);
}

Roster rosterInText(const QString& text) {
    static const QRegularExpression commaOfATable(R"(,(?! ))");
    static const HeadingPattern idHeading("id");
    static const HeadingPattern githubHeading("githubusername");
    CsvTable table = parseCsvTable(text);
    const qsizetype headingRow = headingRowOf(table.rows);
    Roster roster{.headings = headingRow < 0 ? QStringList() : table.rows[headingRow], .separator = table.separator};
    const QStringList& headings = roster.headings;
    const bool isList = table.separator == ',' && headings.size() < 2 && !text.contains(commaOfATable);
    if (isList)
        joinNamesWithCommas(table);
    const RosterRows rows =
        headingRow >= 0 || isList ? RosterRows(table.rows).subspan(headingRow + 1) : withoutUnknownHeadings(table.rows);
    if (const qsizetype date = headingRow < 0 ? -1 : worksheetDateColumn(headings, rows); date >= 0)
        readAsWorksheet(roster, rows, date);
    else if (idHeading.in(headings) >= 0 && std::ranges::any_of(rows, isPointsPossibleRow))
        readAsGradebook(roster, rows, idHeading.in(headings));
    else if (githubHeading.in(headings) >= 0)
        readAsClassroomRoster(roster, rows, githubHeading.in(headings));
    else
        roster.students = studentsInRows(headings, rows);
    return roster;
}

void checkPlatformIds(Roster& roster) {
    std::map<QString, QString> namesById;
    std::erase_if(roster.students, [&](const RosterStudent& student) {
        if (student.id.isEmpty() && isMoodleOrCanvas(roster.platform))
            throw InputError(
                Tr::tr("The row \"%1\" lacks the platform's id. Download the file again, and do not edit it.")
                    .arg(student.name));
        const auto [earlier, isNew] = namesById.try_emplace(student.id, student.name);
        if (student.id.isEmpty() || isNew)
            return false;
        if (earlier->second != student.name)
            throw InputError(Tr::tr("%1 and %2 have the same id, %3.").arg(earlier->second, student.name, student.id));
        return true;
    });
}

} // namespace

QByteArray rosterContents(const QString& file) {
    constexpr qint64 mostBytes = 20'000'000;
    QFile roster(file);
    if (!roster.open(QIODevice::ReadOnly))
        throw InputError(Tr::tr("The roster %1 cannot be read: %2").arg(file, roster.errorString()));
    const QByteArray bytes = roster.read(mostBytes + 1);
    if (bytes.size() > mostBytes)
        throw InputError(Tr::tr("The roster is too large: it may have at most %L1 bytes.").arg(mostBytes));
    return bytes;
}

Roster parseRoster(const QByteArray& contents, const QString& file) {
    if (contents.startsWith("PK\3\4") || contents.startsWith("\xD0\xCF\x11\xE0"))
        throw InputError(Tr::tr("%1 is a workbook. Save it as CSV, and give that file as the roster.").arg(file));
    const QString text = decodeText(contents).orThrow(file);
    try {
        Roster roster = rosterInText(text);
        roster.file = file;
        checkPlatformIds(roster);
        if (roster.students.empty())
            throw InputError(Tr::tr("This roster names no student."));
        return roster;
    } catch (const InputError& error) {
        throw InputError(file + ": " + error.message());
    }
}

} // namespace duel
