#include "engine/grading/table.h"

#include "engine/base/error.h"
#include "engine/base/tr.h"

#include <QRegularExpression>

#include <csv.h>
#include <map>

namespace duel {
namespace {

struct CsvReading {
    CsvTable table{};
    QStringList row{};
    bool endsInQuotes = false;
};

CsvReading readCsvWith(char separator, const QByteArray& bytes) {
    const auto onCell = [](void* text, std::size_t size, void* reading) {
        static_cast<CsvReading*>(reading)->row
            << QString::fromUtf8(static_cast<const char*>(text), static_cast<qsizetype>(size)).trimmed();
    };
    const auto onRow = [](int, void* state) {
        auto& reading = *static_cast<CsvReading*>(state);
        if (!reading.row.join("").isEmpty())
            reading.table.rows.push_back(reading.row);
        reading.row.clear();
    };
    CsvReading reading{.table = {.separator = separator}};
    csv_parser parser{};
    csv_init(&parser, 0);
    csv_set_delim(&parser, separator);
    csv_parse(&parser, bytes.constData(), bytes.size(), onCell, onRow, &reading);
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    reading.endsInQuotes = csv_fini(&parser, onCell, onRow, &reading) != 0;
    csv_free(&parser);
    return reading;
}

qsizetype cellsInRowsOfOneLength(const CsvTable& table) {
    std::map<qsizetype, qsizetype> cellsByLength;
    qsizetype most = 0;
    for (const QStringList& row : table.rows)
        if (row.size() > 1)
            most = std::max(most, cellsByLength[row.size()] += row.size());
    return most;
}

QByteArray quotedIfNeeded(const QString& cell) {
    static const QRegularExpression special(R"([",;\s])");
    const QByteArray plain = cell.toUtf8();
    if (!cell.contains(special))
        return plain;
    QByteArray quoted(2 * plain.size() + 2, Qt::Uninitialized);
    quoted.resize(static_cast<qsizetype>(csv_write(quoted.data(), quoted.size(), plain.constData(), plain.size())));
    return quoted;
}

} // namespace

CsvTable parseCsvTable(const QString& text) {
    const QByteArray bytes = text.toUtf8();
    CsvReading best = readCsvWith(',', bytes);
    for (const char separator : {';', '\t'}) {
        CsvReading other = readCsvWith(separator, bytes);
        if (cellsInRowsOfOneLength(other.table) >= std::max<qsizetype>(1, cellsInRowsOfOneLength(best.table)))
            best = std::move(other);
    }
    if (best.endsInQuotes)
        throw InputError(Tr::tr("A quotation mark in row %1 is never closed.").arg(best.table.rows.size() + 1));
    return best.table;
}

QByteArray csvBytesOf(const CsvTable& table) {
    QByteArray bytes;
    for (const QStringList& row : table.rows) {
        QByteArrayList cells;
        for (const QString& cell : row)
            cells << quotedIfNeeded(cell);
        bytes += cells.join(table.separator) + "\r\n";
    }
    return bytes;
}

} // namespace duel
