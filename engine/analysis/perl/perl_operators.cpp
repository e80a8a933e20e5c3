#include "engine/analysis/perl/perl_operators.h"

#include "engine/base/error.h"
#include "engine/base/stop.h"
#include "engine/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcessEnvironment>
#include <QStandardPaths>

#include <map>

namespace duel {
namespace {

constexpr std::chrono::minutes maxPpiTime{5};

/// Answers a source in hex with its operator tokens: the text, the line, the column and the statement's lines.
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
        push @{$answer->{operators}}, [$token->content, map { 0 + $_ } $token->line_number, $token->column_number,
                                       $statement->line_number, $statement->last_token->line_number];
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
    const QJsonObject answer = QJsonDocument::fromJson(*line).object();
    if (const QString error = answer["error"].toString(); !error.isEmpty())
        throw unreadable(error);

    std::vector<PerlSwap> swaps;
    for (const auto& value : answer["operators"].toArray()) {
        const QJsonArray found = value.toArray();
        const QString token = found[0].toString();
        const QString other = swappedOperator(token);
        if (other.isEmpty())
            continue;
        const std::size_t row = found[1].toInt() - 1;
        const int start = row < plain.lineStarts.size() ? plain.lineStarts[row] + found[2].toInt() - 1 : 0;
        if (QStringView(source).mid(start, token.size()) != token)
            throw unreadable(Tr::tr("PPI loses its place before line %1.").arg(found[1].toInt()));
        swaps.push_back({{{start, start + static_cast<int>(token.size())}, other}, found[3].toInt(), found[4].toInt()});
    }
    return swaps;
}

} // namespace duel
