#pragma once

#include <QStringList>

#include <vector>

namespace duel {

/// The cells of a CSV file.
struct CsvTable {
    std::vector<QStringList> rows{};
    char separator = ',';
};

/// Splits at tabs, semicolons or commas, whichever gives the most cells in rows of one length. Cells are trimmed, and
/// empty rows are left out. Throws `InputError` if a quote is never closed.
CsvTable parseCsvTable(const QString& text);

/// UTF-8 with CRLF and no BOM.
QByteArray csvBytesOf(const CsvTable& table);

} // namespace duel
