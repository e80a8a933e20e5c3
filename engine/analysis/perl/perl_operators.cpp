#include "engine/analysis/perl/perl_operators.h"

#include "engine/base/json.h"
#include "engine/base/stop.h"
#include "engine/base/tr.h"

#include <QJsonDocument>
#include <QProcessEnvironment>
#include <QStandardPaths>

#include <map>

namespace duel {
namespace {

constexpr std::chrono::minutes maxPpiTime{5};

struct PpiOperator {
    QString text{};
    int line = 0;
    int column = 0;
    // The lines of its statement.
    int firstLine = 0;
    int lastLine = 0;

    DUEL_JSON(text, line, column, firstLine, lastLine)
};

struct PpiAnswer {
    QString error{};
    std::vector<PpiOperator> operators{};

    DUEL_JSON(error, operators)
};

/// Reads sources in hex, one on each line, and answers each with a `PpiAnswer`.
constexpr auto ppiScript = R"(
use strict; use PPI; use JSON::PP;
open my $link, '+<&=', 0 or die $!;
while (my $line = <$link>) {
    chomp $line;
    my $source = pack 'H*', $line;
    my $document = PPI::Document->new(\$source);
    my $answer = {error => $document ? '' : '' . PPI::Document->errstr, operators => []};
    for my $token (grep { $_->isa('PPI::Token::Operator') } $document ? $document->tokens : ()) {
        my $statement = $token->statement;
        $statement = $statement->parent->statement
            until $statement->parent->isa('PPI::Document') || $statement->parent->isa('PPI::Structure::Block');
        push @{$answer->{operators}}, {text => $token->content, line => 0 + $token->line_number,
            column => 0 + $token->column_number, firstLine => 0 + $statement->line_number,
            lastLine => 0 + $statement->last_token->line_number};
    }
    open my $back, '>&', 0 or die $!;
    print $back encode_json($answer), "\n";
}
)";

Command ppiCommand() {
    const QString perl = QStandardPaths::findExecutable("perl");
    if (perl.isEmpty())
        throw EngineError(Tr::tr("Perl is not installed. On Debian: sudo apt-get install libppi-perl"));
    return {perl, {"-e", ppiScript}, QProcessEnvironment::systemEnvironment().toStringList()};
}

/// Empty for an operator that is left alone.
QString swappedOperator(const QString& token) {
    static const std::map<QString, QString> pairs{{"+", "-"},   {"*", "/"},   {"++", "--"},  {"==", "!="}, {">", "<="},
                                                  {">=", "<"},  {"||", "&&"}, {"and", "or"}, {"eq", "ne"}, {"gt", "lt"},
                                                  {"ge", "le"}, {"=~", "!~"}, {"//=", "||="}};
    for (const auto& [one, other] : pairs)
        if (token == one || token == other)
            return token == one ? other : one;
    return token == "//" ? "||" : "";
}

/// A source as PPI reads it safely, with LF line ends and a letter for whatever is not ASCII.
struct PlainPerl {
    QByteArray text{};
    std::vector<int> lineStarts{}; ///< In the source.
};

PlainPerl plainPerl(const QString& source) {
    const QString mark = QString::fromLatin1("\xEF\xBB\xBF");
    PlainPerl plain{.lineStarts = {source.startsWith(mark) ? static_cast<int>(mark.size()) : 0}};
    for (int at = plain.lineStarts.front(); at < source.size(); ++at) {
        const char16_t unit = source[at].unicode();
        if (unit == '\r' && QStringView(source).sliced(at + 1).startsWith('\n'))
            continue;
        plain.text += unit == '\r' ? '\n' : unit < 128 ? static_cast<char>(unit) : 'z';
        if (plain.text.back() == '\n')
            plain.lineStarts.push_back(at + 1);
    }
    return plain;
}

} // namespace

PerlTokens::PerlTokens() : perl_(ppiCommand()) {}

std::vector<PerlSwap> PerlTokens::swapsIn(const QString& source, const QString& file, const std::stop_token& stop) {
    const auto unreadable = [&](const QString& why) {
        return InputError(Tr::tr("%1 cannot be read as Perl: %2").arg(file, why));
    };
    throwIfStopped(stop);
    const PlainPerl plain = plainPerl(source);
    std::optional<QByteArray> line;
    try {
        line = perl_.exchange(plain.text.toHex(), std::chrono::steady_clock::now() + maxPpiTime, stop);
    } catch (const Child::Gone&) {
        throw EngineError(Tr::tr("Perl's module PPI could not be run. On Debian: sudo apt-get install libppi-perl") +
                          '\n' + perl_.finish());
    }
    if (!line)
        throw unreadable(Tr::tr("PPI takes too long over it."));
    const auto answer = fromJson<PpiAnswer>(QJsonDocument::fromJson(*line).object());
    if (!answer.error.isEmpty())
        throw unreadable(answer.error);

    std::vector<PerlSwap> swaps;
    for (const PpiOperator& found : answer.operators) {
        const QString other = swappedOperator(found.text);
        if (other.isEmpty())
            continue;
        const std::size_t row = found.line - 1;
        const int start = row < plain.lineStarts.size() ? plain.lineStarts[row] + found.column - 1 : 0;
        if (QStringView(source).mid(start, found.text.size()) != found.text)
            throw unreadable(Tr::tr("PPI loses its place before line %1.").arg(found.line));
        swaps.push_back(
            {{{start, start + static_cast<int>(found.text.size())}, other}, found.firstLine, found.lastLine});
    }
    return swaps;
}

} // namespace duel
