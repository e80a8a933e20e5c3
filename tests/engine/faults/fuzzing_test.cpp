#include "engine/analysis/commands/text_rules.h"
#include "engine/analysis/report/merge.h"
#include "engine/analysis/report/report_html.h"
#include "engine/analysis/report/report_json.h"
#include "engine/assist/imports.h"
#include "engine/assist/method_list.h"
#include "engine/assist/pairs.h"
#include "engine/assist/sites.h"
#include "engine/game/view.h"
#include "engine/game/wording.h"
#include "engine/grading/csv.h"
#include "engine/grading/download_names.h"
#include "engine/grading/submissions.h"
#include "engine/java/renaming.h"
#include "engine/java/source_files.h"
#include "engine/java/tokens.h"
#include "engine/packs/format/manifest_writer.h"
#include "engine/packs/format/pack_folder.h"
#include "engine/packs/format/pack_reader.h"
#include "engine/packs/format/toml.h"
#include "engine/packs/import/java_properties.h"
#include "engine/rules/editable_lines.h"
#include "engine/store/profile_file/profile_file.h"
#include "tests/engine/game/table.h"
#include "tests/engine/packs/toll.h"
#include "tests/support/faults.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace duel::test {

/// Mangled input is read or refused, and never ends in a crash or in an exception that is no message to the user.
class FuzzingTest : public QObject {
    Q_OBJECT

    /// `holds` reads some bytes, and says whether what it got makes sense. It must for the sample itself.
    template <typename Refusal = InputError>
    static void fuzz(int fullRounds, const QByteArray& sample, const std::function<bool(const QByteArray&)>& holds) {
        QVERIFY(holds(sample));
        SeededRandom random(1);
        for (int round = faultRounds(fullRounds); round > 0; --round) {
            const QByteArray bytes = random.mangled(sample);
            QByteArray failure;
            try {
                failure = holds(bytes) ? "" : "no sense";
            } catch (const Refusal& refusal) {
                failure = refusal.message().isEmpty() ? "no message" : "";
            } catch (const std::exception& error) {
                failure = error.what();
            }
            QVERIFY2(failure.isEmpty(), (failure + " for " + bytes.toPercentEncoding(" =[]{}\"',:;()/")).constData());
        }
    }

    static QString textOf(const QByteArray& bytes) { return normalized(QString::fromUtf8(bytes)); }

    static QByteArray javaSample() {
        return "package a.b; import c.*; import static d.E.f;\n/** It's é. */ @interface M { }\n"
               "@M public class A<T> extends a.b.B { char c = '\\''; String s = \"\"\"\n a \\\"\"\" b\"\"\" + \"//\";\n"
               "double d = 0x1p-3 + .5e+2; // end\nint f(int n) { return n >>>= 2; } record R(A<A<T>> a) { } }\n";
    }

    static GameId storeAGame(GameStore& store, const char* ending) {
        Table table;
        table.defend();
        table.attack({passes(1, 1)});
        table.attack({fails(2, 1)});
        table.script(ending);
        const GameId id = store.create(table.state().setup());
        for (std::size_t index = 0; const Move& move : table.state().moves)
            if (!store.append(id, index++, move))
                throw std::logic_error("A move was not stored");
        return id;
    }

private slots:
    void javaText() {
        const QString original = textOf(javaSample());
        const TestFolder room;
        fuzz(20'000, javaSample(), [&](const QByteArray& bytes) {
            const QString text = textOf(bytes);
            int end = 0;
            for (const Token& token : tokenize(text)) {
                if (token.range.length() <= 0 || !textAt(text, {end, token.range.start}).trimmed().isEmpty())
                    return false;
                end = token.range.end;
            }
            checkEditableLines(original, text, {3, 4});
            return text.sliced(end).trimmed().isEmpty() && packageLineOf(text).offset <= text.size() &&
                   withTypesRenamed(text, "_Suffix").remove("_Suffix") == text &&
                   helpersOf(room.path("a/b/A.java"), text).empty();
        });
    }

    /// The editor asks these at each key, wherever the caret is.
    void javaTextBeingTyped() {
        SeededRandom carets(2);
        fuzz(20'000, javaSample() + "class T { void t() { g(new A<>(1, h(x.y, A::z)), '('); switch (e) { case B: } } }",
             [&](const QByteArray& bytes) {
                 const QString text = textOf(bytes);
                 const int caret = carets.below(text.size() + 1);
                 const auto isInside = [&](Range range) {
                     return range.start >= 0 && range.start <= range.end && range.end <= text.size();
                 };
                 const auto fits = [&](const std::optional<CaretEdit>& splice) {
                     return !splice || (std::ranges::all_of(splice->edits, isInside, &Edit::range) &&
                                        splice->caret >= 0 && splice->caret <= edited(text, splice->edits).size());
                 };
                 const std::optional<WordSite> word = wordSiteAt(text, caret);
                 const std::optional<CallSite> call = callSiteAt(text, caret);
                 const QChar typed = QStringView(u"([{}])\"'").at(carets.below(8));
                 return (!word || (isInside(word->word) && !textToAskAbout(text, *word).isEmpty())) &&
                        (!call || (isInside({call->name, caret}) && !textToAskAbout(text, *call).isEmpty())) &&
                        fits(typeWithPartner(text, {caret, caret}, typed)) && fits(erasePartners(text, caret)) &&
                        isInside(ImportLines(text).adding("java.util.List", false).range) &&
                        std::ranges::all_of(listMethods(text), isInside, &ListedMethod::range);
             });
    }

    void properties() {
        fuzz(40'000, "# c\n! d\ntitle = Caf\\u00e9 \\\n  noir\r\nkey\\ one:\\tv\ntype ATTACKER\nempty=\n",
             [](const QByteArray& bytes) {
                 return std::ssize(readProperties(decodeText(bytes).text)) <= bytes.count('\n') + bytes.count('\r') + 1;
             });
    }

    void jestersFiles() {
        const QString source = textOf(javaSample());
        fuzz(20'000, "%class%record\n#/*#*/\n%//%\\n\n|>>|<<|\n%é%e\n", [&](const QByteArray& bytes) {
            const TextRules rules = parseMutationRules(textOf(bytes), "mutations.cfg");
            const TextRules ignored = parseIgnoreList(textOf(bytes), "ignorelist.cfg");
            const auto changes = [&](const AnalysedMutant& mutant) { return edited(source, {mutant.edit}) != source; };
            return std::ranges::all_of(textMutants(source, rules, {}), changes) &&
                   std::ranges::all_of(textMutants(source, usualMutationRules(), ignored), changes);
        });
    }

    void manifests_data() {
        QTest::addColumn<QString>("file");
        for (const char* file : {"pack.toml", "exercises/attack/exercise.toml", "exercises/defend/teacher/marks.toml"})
            QTest::newRow(file) << file;
    }

    /// What can be read can also be saved with changes, and then reads as those say.
    void manifests() {
        QFETCH(QString, file);
        const TestFolder room;
        Exercise defend = toll::defender();
        defend.teacher.equivalent = {"refund.java"};
        createPack(room.path(), toll::packOf({defend, toll::attacker()}));
        fuzz(4000, "# A comment, é\n" + room.read(file), [&](const QByteArray& bytes) {
            PackFolder folder(room.path(), {{file, bytes}});
            const PackReading reading = readPack(folder);
            if (!reading.problems.empty() || reading.pack.exercises().size() != 2)
                return std::ranges::all_of(reading.problems, [](const PackProblem& each) { return each.line >= 1; });
            Pack changed = reading.pack;
            std::optional<QString> amended;
            if (file == "pack.toml") {
                changed.title = "Another \"title\"";
                changed.chapters.back().description = "Two\nlines\n";
                amended = amendedManifest(decodeText(bytes).text, manifestPlan(reading.pack), manifestPlan(changed));
            } else if (Exercise* exercise = changed.find("attack"); file.endsWith("exercise.toml")) {
                exercise->hints.clear();
                exercise->options.calls = 7;
                amended = amendedManifest(decodeText(bytes).text, manifestPlan(*reading.pack.find("attack")),
                                          manifestPlan(*exercise));
            } else {
                return true;
            }
            PackFolder saved(room.path(), {{file, amended.value().toUtf8()}});
            return readPack(saved).pack == changed;
        });
    }

    void handInsAndTheirZips() {
        const TestFolder room;
        const QDateTime time = QDateTime::fromSecsSinceEpoch(1'700'000'000);
        const Attempt attempt{{SubmissionKind::Test, "class T { }"}, AttemptResult::Solved, time};
        writeHandIn(room.path("class/ada.zip"), {"Ada Byron", "tolls", time, {{"defend", {{attempt}, 2}}}});
        ZipReader zip(room.path("class/ada.zip"));
        fuzz(20'000, zip.read(zip.entries().at(0), maxHandInBytes), [](const QByteArray& bytes) {
            return std::ranges::all_of(parseHandIn(bytes).exercises,
                                       [](const auto& exercise) { return exercise.second.hintsUsed >= 0; });
        });
        fuzz(10'000, room.read("class/ada.zip"), [&](const QByteArray& bytes) {
            room.write("class/ada.zip", bytes);
            const StudentWork work = Submissions(room.path("class"), {}).read(0, "tolls");
            return work.handIn ? work.handIn->exercises.at("defend").attempts == std::vector{attempt}
                               : !work.remarks.isEmpty();
        });
    }

    void namesOfStudents() {
        for (const char* sample :
             {"Zoë O'Neil-Smith_123_assignsubmission_file_/a.zip", "byronada_LATE_123_456_A-1.java"})
            fuzz(10'000, sample, [](const QByteArray& bytes) {
                const QString entry = QString::fromUtf8(bytes);
                const std::map<QString, DownloadName> named = downloadNamesAmong({entry});
                return (named.empty() || !feedbackStem(named.at(entry).student).contains('/')) &&
                       isValidName(nameFrom(entry)) && isSameStudent(entry, "Zoe") == isSameStudent("Zoe", entry);
            });
    }

    void aNameStaysOneCellThatIsNoFormula() {
        const QRegularExpression row("\r\n\"(?![-=+@])(?:[^\"\r\n]|\"\")*\",0,0,0,\"\",\"[^\"]*\",\"\",\"\"\r\n$");
        const QRegularExpression formula(";[ \"]*[-=+@]");
        fuzz(20'000, "=Ada; \"+1\", @Bo\n-2", [&](const QByteArray& bytes) {
            GradeSheet sheet;
            sheet.students.emplace_back().identity.name = QString::fromUtf8(bytes);
            const QString csv = gradesCsv(sheet);
            return csv.count('\n') == 2 && csv.contains(row) && !csv.contains(formula);
        });
    }

    void reports() {
        const TestFolder room;
        AnalysisReport report{.project = "p", .files = {{"a.c", "c", "if (a == 1)\n  b++;\n"}}};
        report.tests = QStringList{"one", "two"};
        AnalysedFile& file = report.files.front();
        file.mutants = textMutants(file.source, {{"==", "!="}}, {});
        file.mutants.front().result = {MutantStatus::Killed, {}, {0, 1}, 1};
        file.mutants.back().result = {MutantStatus::Survived, {}, {0}};
        file.lines = {{1, true}, {2, false}};
        fuzz(10'000, reportJson(report), [&](const QByteArray& bytes) {
            const AnalysisReport read = readReport(room.write("report.json", bytes));
            return !reportHtml(mergedReport({read})).toUtf8().contains("<script");
        });
    }

    /// Whatever is imported can be listed and opened.
    void profiles() {
        const TestFolder room;
        GameStore played(room.path("played"));
        storeAGame(played, "claim:1 prove:1 end");
        exportProfile(room.path("played"), played.profile().id, room.path("sound"));
        fuzz(4000, room.read("sound"), [&](const QByteArray& bytes) {
            QFile::remove(room.path("new/games.sqlite"));
            const Profile profile = importProfile(room.path("new"), room.write("mangled", bytes)).profile;
            GameStore store(room.path("new"));
            store.setProfile(profile.id);
            return std::ranges::all_of(store.list(), [&](const GameSummary& game) {
                return !game.damaged && store.load(game.id).game.state().score == game.score;
            });
        });
    }

    /// SQLite checks the file's structure, but not the values in it.
    void databases() {
        const TestFolder room;
        GameStore first(room.path());
        const GameId id = storeAGame(first, "claim:1 prove:1");
        const QByteArray sound = room.read("games.sqlite");
        SeededRandom random(1);
        for (int round = faultRounds(4000); round > 0; --round) {
            QByteArray bytes = sound;
            qsizetype at = 0;
            do
                at = random.below(bytes.size());
            while (bytes.at(at) == 0);
            bytes[at] = static_cast<char>(random.below(2) == 0 ? random.below(10) : random.below(256));
            room.write("games.sqlite", bytes);
            try {
                const GameView state = viewFor(GameStore(room.path()).load(id).game.state(), Side::Defender);
                for (std::size_t move = 0; move < state.moves.size(); ++move)
                    QVERIFY(!describeMove(state, move).isEmpty());
            } catch (const Error&) {
                QCOMPARE(room.read("games.sqlite"), bytes);
            }
        }
    }
};

DUEL_TEST(FuzzingTest)

} // namespace duel::test

#include "fuzzing_test.moc"
