#include "engine/analysis/perl/perl_coverage.h"

#include "engine/base/files.h"

#include <QDir>
#include <QTemporaryDir>

namespace duel {
namespace {

/// Every Perl that a test starts writes a file beside this module. Each line has, separated by tabs, the test, a source
/// file's path, the lines with a statement, and those that were run. It loads no module, so that it cannot hide a
/// missing `use`.
constexpr auto tracerModule = R"(
package DB;
my ($test, %ran, %placeOf);
sub trace {
    my (undef, $file, $line) = caller;
    $placeOf{$file} //= $file =~ m{^/} ? $file : readlink('WORKING_FOLDER_LINK') . "/$file";
    $ran{$file}{$line} = 1;
}
BEGIN {
    $test = $ENV{DUEL_TEST} //= $0 =~ /\.t$/ ? $0 : undef;
    delete $ENV{DUEL_TEST} unless defined $test;
}
END {
    local ($?, $!, $,, $\, $");
    $DB::trace = 0;
    $" = ' ';
    my ($name) = (__FILE__ . ".$$.lines") =~ /(.*)/s;
    if (defined $test && open my $out, '>>', $name) {
        for my $file (keys %ran) {
            my $text = \@{"main::_<$file"};
            local $^W;
            my @statements = grep { defined $text->[$_] && $text->[$_] != 0 } 1 .. $#$text;
            print $out "$test\t$placeOf{$file}\t@statements\t@{[keys %{$ran{$file}}]}\n";
        }
    }
}
if (defined $test) {
    *DB::DB = \&trace;
    $^P = 0x406;
    $DB::trace = 1;
}
1;
)";

} // namespace

PerlCoverage measurePerlCoverage(CommandTrials& trials, const QStringList& files) {
    const QTemporaryDir folder;
    if (!folder.isValid())
        return {};
    replaceFile(folder.filePath("DuelLines.pm"),
                QByteArray(tracerModule).replace("WORKING_FOLDER_LINK", workingFolderLink));
    const QString libraries = qEnvironmentVariable("PERL5LIB");
    const QStringList environment{"PERL5LIB=" + folder.path() +
                                      (libraries.isEmpty() ? "" : QDir::listSeparator() + libraries),
                                  "PERL5OPT=-MDuelLines " + qEnvironmentVariable("PERL5OPT")};
    if (!trials.observeUnchanged(environment, folder.path()))
        return {};

    const QString root = QFileInfo(trials.root()).canonicalFilePath();
    std::multimap<QString, QStringList> records;
    for (const QString& name : QDir(folder.path()).entryList({"*.lines"}))
        for (const QString& line : QString::fromUtf8(contentsOfFile(folder.filePath(name))).split('\n'))
            if (const QStringList fields = line.split('\t'); fields.size() == 4)
                records.emplace(QDir::cleanPath(fields[0]), fields);

    PerlCoverage coverage;
    for (const auto& [test, fields] : records) {
        if (!coverage.tests.endsWith(test))
            coverage.tests << test;
        QString file = QDir(root).relativeFilePath(QDir::cleanPath(fields[1]));
        // Tests may load a copy that the build made.
        if (file.startsWith("blib/"))
            file = file.section('/', 1);
        if (!files.contains(file))
            continue;
        for (const QString& line : fields[2].split(' ', Qt::SkipEmptyParts))
            coverage.files[file].try_emplace(line.toInt());
        for (const QString& line : fields[3].split(' ', Qt::SkipEmptyParts))
            coverage.files[file][line.toInt()].insert(static_cast<int>(coverage.tests.size()) - 1);
    }
    return coverage;
}

} // namespace duel
