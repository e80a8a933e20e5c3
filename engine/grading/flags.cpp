#include "engine/grading/flags.h"

#include "engine/base/collections.h"
#include "engine/base/tr.h"
#include "engine/java/code_tokens.h"
#include "engine/referee/search/test_words.h"

namespace duel {
namespace {

// The thresholds of docs/homework.md.
constexpr double copiedShare = 0.8;
constexpr int leastRareStatements = 5;
constexpr std::size_t leastRefereeTests = 3;

/// The hashes of the statements that have a literal. Those without, such as `new Toll()`, are the same for everybody.
std::set<std::size_t> statementsOf(const QString& source) {
    const CodeTokens code(source);
    std::set<std::size_t> hashes;
    std::size_t hash = 0;
    bool hasLiteral = false;
    for (int at = 0; at < code.count(); ++at) {
        const QStringView token = code[at];
        if (token == u";" || token == u"{" || token == u"}") {
            if (std::exchange(hasLiteral, false))
                hashes.insert(hash);
            hash = 0;
            continue;
        }
        const bool isAssertion = token.startsWith(u"assert");
        const bool isOwnName = code.isName(at) && code[at - 1] != u"." && !isAssertion;
        // What comes before an assertion's name depends on the imports.
        hash = qHash(isOwnName ? QStringView(u"_") : token, isAssertion ? 0 : hash);
        hasLiteral |= token.front().isDigit() || token.front() == '"' || token.front() == '\'';
    }
    return hashes;
}

} // namespace

void Flagger::addGiven(const QString& source) {
    given_.merge(statementsOf(source));
}

void Flagger::addRefereeTest(const QString& source) {
    if (const std::set<std::size_t> statements = statementsOf(source); !statements.empty())
        refereeTests_.emplace(statements.begin(), statements.end());
}

void Flagger::addSubmission(const QString& name, const StudentWork& work) {
    std::vector<QString> sources = transformed(work.files, &SourceFile::text);
    for (const auto& [exercise, played] : work.handIn ? work.handIn->exercises : std::map<QString, HandedInExercise>())
        for (const Attempt& attempt : played.attempts)
            sources.push_back(attempt.submission.source);
    std::set<std::size_t> all;
    for (const QString& source : sources) {
        all.merge(statementsOf(source));
    }
    Submitted& submitted = submissions_.emplace_back(Submitted{name});
    std::ranges::set_difference(all, given_, std::back_inserter(submitted.statements));

    std::set<std::size_t> ofReferee;
    const auto same =
        pointersWhere(refereeTests_, [&](const Statements& test) { return std::ranges::includes(all, test); });
    for (const Statements* test : same)
        ofReferee.insert(test->begin(), test->end());
    if (const QString comment = refereesCommentIn(QStringList(sources.begin(), sources.end()).join('\n'));
        !comment.isEmpty())
        submitted.flags
            << Tr::tr("The referee may have written these tests, since they have its comment: %1").arg(comment);
    else if (same.size() >= leastRefereeTests && 2 * ofReferee.size() >= submitted.statements.size())
        submitted.flags
            << Tr::tr("%1 tests are the same as those that the referee writes for the given mutants.").arg(same.size());
}

std::vector<QStringList> Flagger::flags() const {
    constexpr int mostNamed = 5;
    // What many students have is most likely a template, or the obvious test.
    const std::size_t mostOwners = std::max<std::size_t>(6, submissions_.size() / 5);
    std::map<std::size_t, std::vector<const Submitted*>> owners;
    for (const Submitted& each : submissions_)
        for (const std::size_t statement : each.statements)
            owners[statement].push_back(&each);
    return transformed(submissions_, [&](const Submitted& one) {
        std::map<const Submitted*, int> rareInCommon;
        for (const std::size_t statement : one.statements)
            if (const auto& others = owners[statement]; others.size() <= mostOwners)
                for (const Submitted* other : others)
                    ++rareInCommon[other];
        QStringList alike;
        for (const auto& [other, count] : rareInCommon) {
            if (other == &one || count < leastRareStatements)
                continue;
            Statements common;
            std::ranges::set_intersection(one.statements, other->statements, std::back_inserter(common));
            const double share = static_cast<double>(common.size()) /
                                 static_cast<double>(std::min(one.statements.size(), other->statements.size()));
            if (share >= copiedShare)
                alike << Tr::tr("%1 (%2 statements)").arg(other->name, QString::number(common.size()));
        }
        const QString names = alike.mid(0, mostNamed).join(", ") + (alike.size() > mostNamed ? ", …" : "");
        return alike.isEmpty()
                   ? one.flags
                   : one.flags + QStringList{Tr::tr("The code is nearly the same as that of %1.").arg(names)};
    });
}

} // namespace duel
