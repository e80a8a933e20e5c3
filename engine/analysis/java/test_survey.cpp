#include "engine/analysis/java/test_survey.h"

#include "engine/analysis/project_files.h"
#include "engine/base/tr.h"

#include <QRegularExpression>

namespace duel {
namespace {

const QString nondeterminismMark = "<chance>";

QStringList textsOf(const QJsonValue& array) {
    return array.toVariant().toStringList();
}

/// Names a test, or with an empty key its class, in every run of the whole suite.
QString labelOf(const QJsonValue& facts) {
    return QString::number(facts["group"].toInt()) + ' ' + facts["key"].toString();
}

QString failureOf(const QJsonValue& facts) {
    return facts["name"].toString() + ": " +
           (facts["stop"] == "EXIT" ? Tr::tr("It calls System.exit.") : facts["failure"].toString());
}

/// `used` has what each test touches or changes. With `asOne`, nothing is known, so all tests are one group.
void findSharedStateGroups(TestSurvey& survey, const std::vector<std::set<QString>>& used, bool asOne) {
    std::map<QString, std::vector<int>> users;
    for (int test = 0; test < std::ssize(used); ++test)
        for (const QString& name : used[test])
            if (survey.sharedState.contains(name))
                users[name].push_back(test);
    for (int first = 0; first < std::ssize(used); ++first) {
        if (survey.tests[first].group >= 0)
            continue;
        SharedStateGroup group{{first}};
        const auto join = [&](int test) {
            if (test != first && std::exchange(survey.tests[test].group, static_cast<int>(survey.groups.size())) < 0)
                group.tests.push_back(test);
        };
        for (int test = 0; asOne && test < std::ssize(used); ++test)
            join(test);
        for (std::size_t next = 0; next < group.tests.size(); ++next)
            for (const QString& name : used[group.tests[next]])
                if (users.contains(name) && group.sharedState.insert(name).second)
                    std::ranges::for_each(users[name], join);
        if (group.sharedState.empty() && !asOne)
            continue;
        survey.tests[first].group = static_cast<int>(survey.groups.size());
        std::ranges::sort(group.tests);
        survey.groups.push_back(std::move(group));
    }
}

/// An initialiser that reads a channel passes on whatever the group's tests have put there.
void noteCopiedState(TestSurvey& survey, const QStringList& copied) {
    std::set<int> groups;
    for (int group = 0; group < std::ssize(survey.groups); ++group)
        if (std::ranges::any_of(copied,
                                [&](const QString& name) { return survey.groups[group].sharedState.contains(name); }))
            groups.insert(group);
    for (int number = 0; number < std::ssize(survey.reachers); ++number)
        if (std::ranges::any_of(survey.reachers[number],
                                [&](int test) { return groups.contains(survey.tests[test].group); }))
            survey.inInitialisers.insert(number);
}

} // namespace

Surveyor::Surveyor(const JavaProject& project, ClassFolders folders, const AnalysisOptions& options)
    : folders_(std::move(folders)), limit_(options.timeout.value_or(std::chrono::hours(1))) {
    constexpr std::chrono::seconds coldStart{20};
    limit_ += coldStart;
    static const QRegularExpression vintage(R"(\b(junit\.framework|org\.junit\.(Test\b|runner|\*)))");
    static const QRegularExpression jupiter(R"(\borg\.junit\.jupiter)");
    static const QRegularExpression unnamed(R"(\$\d)");
    const QStringList files = filesUnder(folders_.tests(), ".", {"*.class"});
    for (const auto& [framework, sign] : {std::pair{"Vintage", &vintage}, {"Jupiter", &jupiter}}) {
        const auto uses = [sign = sign](const ProjectSource& source) { return source.text.contains(*sign); };
        if (std::ranges::any_of(project.sources, uses))
            for (const QString& file : files)
                if (!file.contains(unnamed))
                    groups_ << QJsonObject{{"framework", framework},
                                           {"type", file.chopped(qstrlen(".class")).replace('/', '.')},
                                           {"maxSteps", qint64{1} << 52}};
    }
}

QJsonObject Surveyor::runPlain(ProjectJvm& jvm, const std::stop_token& stop) const {
    return run(jvm, {{"classes", QJsonArray{folders_.plain()}}, {"switches", 0}}, stop);
}

QJsonObject Surveyor::runSwitched(ProjectJvm& jvm, int switches, const std::stop_token& stop) const {
    return run(jvm,
               {{"classes", QJsonArray{folders_.switched()}}, {"switches", switches}, {"lined", folders_.switched()}},
               stop);
}

QJsonObject Surveyor::run(ProjectJvm& jvm, QJsonObject input, const std::stop_token& stop) const {
    input["groups"] = groups_;
    input["fresh"] = true;
    input["mutant"] = -1;
    input["maxBytes"] = qint64{1} << 52;
    input["maxInitialiserSteps"] = qint64{1} << 52;
    ProjectJvm::Reply reply = jvm.run(input, limit_, stop);
    // A JVM that was killed from outside says nothing about the tests.
    if (reply.kind == ProjectJvm::Reply::Kind::Died)
        reply = jvm.run(input, limit_, stop);
    if (reply.kind == ProjectJvm::Reply::Kind::TimedOut)
        throw InputError(
            Tr::tr("The tests of the unchanged project did not end within %n second(s). If they need longer, say so "
                   "with --timeout.",
                   nullptr, static_cast<int>(limit_.count())));
    if (reply.kind == ProjectJvm::Reply::Kind::Died)
        throw InputError(Tr::tr("The tests of the unchanged project crash the JVM."));
    return reply.output;
}

std::set<QString> Surveyor::flakyAmong(ProjectJvm& jvm, const QJsonObject& plain, const QJsonObject& switched,
                                       const std::stop_token& stop) const {
    std::set<QString> failed;
    std::set<QString> passed;
    std::map<QString, QString> neverPassed;
    bool nondeterministic = false;
    const auto note = [&](const QJsonObject& output) {
        for (const auto& each : output["facts"].toArray()) {
            const QJsonValue facts = each;
            if (facts["failure"].isString()) {
                failed.insert(labelOf(facts));
                neverPassed.emplace(labelOf(facts), failureOf(facts));
                nondeterministic = nondeterministic || textsOf(facts["touched"]).contains(nondeterminismMark);
            } else {
                passed.insert(labelOf(facts));
            }
        }
        std::erase_if(neverPassed, [&](const auto& each) { return passed.contains(each.first); });
    };
    note(plain);
    note(switched);
    constexpr int manyRuns = 20;
    const auto enough = std::chrono::steady_clock::now() + std::chrono::seconds(30);
    for (int runs = 0; !neverPassed.empty(); ++runs) {
        if (runs > 0 && (!nondeterministic || runs == manyRuns || std::chrono::steady_clock::now() > enough)) {
            constexpr int shown = 5;
            QStringList lines{Tr::tr("The unchanged project fails %n test(s).", nullptr, std::ssize(neverPassed))};
            for (const auto& [label, failure] : neverPassed)
                lines << failure;
            throw InputError(lines.mid(0, 1 + shown).join('\n'));
        }
        note(runPlain(jvm, stop));
    }
    return failed;
}

TestSurvey Surveyor::conclude(ProjectJvm& jvm, const QJsonObject& plain, const QJsonObject& switched, int switches,
                              const std::stop_token& stop) const {
    const std::set<QString> flaky = flakyAmong(jvm, plain, switched, stop);
    TestSurvey survey{.reachers = std::vector<std::vector<int>>(switches)};
    std::vector<std::set<QString>> used;
    QJsonValue ofClass;
    for (const auto& each : switched["facts"].toArray()) {
        const QJsonValue own = each;
        // A class's facts come before those of its tests, and count for each of them.
        if (own["key"] == "") {
            ofClass = own;
            continue;
        }
        const int index = static_cast<int>(survey.tests.size());
        const QJsonValue group = groups_.at(own["group"].toInt());
        SurveyedTest test{group["framework"].toString(), group["type"].toString(), own["key"].toString(),
                          own["name"].toString()};
        std::set<QString>& names = used.emplace_back();
        std::set<int> reached;
        for (const QJsonValue& facts : {ofClass, own}) {
            test.steps += facts["steps"].toInteger();
            test.bytes += facts["bytes"].toInteger();
            test.time += std::chrono::nanoseconds(facts["nanos"].toInteger());
            const QStringList changed = textsOf(facts["changed"]);
            const QStringList touched = textsOf(facts["touched"]) + changed;
            survey.sharedState.insert(changed.begin(), changed.end());
            names.insert(touched.begin(), touched.end());
            for (const auto& number : facts["reached"].toArray())
                reached.insert(number.toInt());
            if (flaky.contains(labelOf(facts)))
                survey.flaky.insert(index);
        }
        for (const int number : reached)
            survey.reachers.at(number).push_back(index);
        test.switches = static_cast<int>(reached.size());
        test.nondeterministic = names.contains(nondeterminismMark);
        survey.mostSteps = std::max(survey.mostSteps, test.steps);
        survey.mostBytes = std::max(survey.mostBytes, test.bytes);
        survey.tests.push_back(std::move(test));
    }
    if (survey.tests.empty())
        throw InputError(Tr::tr("No test was found that JUnit 4 or JUnit 5 would run."));

    findSharedStateGroups(survey, used, switched["untracked"].toBool() || survey.sharedState.contains("<defaults>"));
    for (const auto& number : switched["inInitialisers"].toArray())
        survey.inInitialisers.insert(number.toInt());
    noteCopiedState(survey, textsOf(switched["copied"]));
    for (const bool covered : {false, true})
        for (const auto& each : switched[covered ? "coveredLines" : "lines"].toArray()) {
            const QJsonValue line = each;
            survey.lines[line["file"].toString()][line["line"].toInt()] = covered;
        }
    return survey;
}

} // namespace duel
