#pragma once

#include "engine/base/range.h"
#include "engine/game/setup.h"

#include <map>

namespace duel {

// A pack as plain values: all that its folder holds, as docs/pack-format.md describes it. Texts have LF line ends and
// no BOM.

enum class ExerciseKind { Defender, Attacker, Equivalence, Match };

/// Who has the answer of an equivalence puzzle.
enum class AnswerAccess {
    HandedOut, ///< Students get it, and their program judges them.
    Withheld,  ///< This edition has it, and the student edition will not.
    Missing,   ///< This edition was handed out without it, and cannot be graded.
};

/// A mutant, a test or a solution.
struct JavaFile {
    QString name{}; ///< Of the file, as `one-too-many.java`. It need not be the name of the type in it.
    QString source{};

    bool operator==(const JavaFile&) const = default;
};

/// The class under test, or a helper.
struct ClassSource {
    QString name{}; ///< As the manifest has it: `Stock.java`, or `shop/Stock.java`.
    QString source{};
    bool shared = false; ///< It lies in the pack's `classes` folder, and not in the exercise's.

    bool operator==(const ClassSource&) const = default;
};

/// A column of a grade sheet.
struct GradedExercise {
    QString name{};
    QString title{};
    ExerciseKind kind = ExerciseKind::Defender;
    /// The mutants that count, or the mutants to plant; 1 for a judgement. With 0, the exercise is left out of the
    /// total.
    int outOf = 0;

    DUEL_JSON(name, title, kind, outOf) // `grade --json` prints these keys.
};

/// What the teacher has fixed. In a puzzle the rest have their defaults, and in a match the player chooses them.
struct FixedOptions {
    std::optional<RuleLevel> rules{};
    std::optional<Visibility> view{};
    std::optional<int> assertions{};
    std::optional<int> calls{};
    std::optional<std::vector<Library>> libraries{};
    std::optional<int> java{}; ///< With none, the oldest level that compiles the class.

    // Only in a match.
    std::optional<Side> side{}; ///< The student's. It makes the match a solo game.
    std::optional<Strength> opponent{};
    std::optional<quint32> seed{};
    std::optional<int> rounds{};
    std::optional<bool> coach{}; ///< Whether the computer gives hints on mutants.

    bool operator==(const FixedOptions&) const = default;
};

/// What an exercise's `teacher` folder holds. The student edition has none of it.
struct TeacherMaterial {
    /// Tests that obey the rules. In an attacker puzzle, mutants, and tests that show that they can be killed.
    std::vector<JavaFile> solutions{};
    std::vector<JavaFile> hiddenMutants{}; ///< For grading. Their names differ from those of the given mutants.
    QStringList equivalent{};              ///< The names of the given and hidden mutants that are marked equivalent.

    bool operator==(const TeacherMaterial&) const = default;
};

/// Pictures by the path that a text has for them, as `images/flow.png`. A text may show these and nothing else.
using Images = std::map<QString, QByteArray>;

Images imagesNamedIn(QString text, Images images);

struct Exercise {
    QString name{}; ///< Of its folder. Progress is kept under it, so it stays when the title or the chapter changes.
    ExerciseKind kind = ExerciseKind::Defender;
    QString title{};
    QString task{};        ///< Markdown, as are the next two.
    QStringList hints{};   ///< Shown one at a time.
    QString explanation{}; ///< Shown at the end. It may be empty.
    Images images{};
    ClassSource classUnderTest{};
    std::vector<ClassSource> helpers{};
    std::vector<JavaFile> mutants{}; ///< The given ones, in name order. An equivalence puzzle has one.
    std::vector<JavaFile> tests{};
    std::optional<LineSpan> editableLines{}; ///< Of an attacker puzzle. With none, the whole class.
    bool equivalent = false; ///< The answer of an equivalence puzzle. It means nothing if `lacksAnswer`.
    AnswerAccess answer = AnswerAccess::HandedOut;
    FixedOptions options{};
    TeacherMaterial teacher{};
    Translations translations{};

    bool isPuzzle() const { return kind != ExerciseKind::Match; }
    bool withholdsAnswer() const { return answer != AnswerAccess::HandedOut; }
    bool lacksAnswer() const { return answer == AnswerAccess::Missing; }
    bool operator==(const Exercise&) const = default;
};

/// A chapter's or a pack's texts in another language. Where one is empty, the original is shown.
struct TranslatedCaption {
    QString title{};
    QString description{};

    bool operator==(const TranslatedCaption&) const = default;
};

/// By language, as "de".
using CaptionTranslations = std::map<QString, TranslatedCaption>;

struct Chapter {
    QString title{};
    QString description{}; ///< Markdown. It may be empty.
    std::vector<Exercise> exercises{};
    CaptionTranslations translations{};

    bool operator==(const Chapter&) const = default;
};

struct Pack {
    QString name{}; ///< The PACK of `PACK/NAME`, whatever its folder is called.
    QString title{};
    QString description{}; ///< Markdown. It may be empty.
    std::vector<Chapter> chapters{};
    CaptionTranslations translations{};

    /// Those of all chapters, in order.
    std::vector<const Exercise*> exercises() const;
    /// Null if there is none of that name.
    const Exercise* find(const QString& exercise) const;
    Exercise* find(const QString& exercise);
    /// `PACK/NAME`, under which progress and games are kept.
    QString idOf(const Exercise& exercise) const { return name + '/' + exercise.name; }

    bool operator==(const Pack&) const = default;
};

/// As "Defender puzzle".
QString kindName(ExerciseKind kind);

Subject subjectOf(const Exercise& exercise);

/// A puzzle without its answer and all that could give it away: the hints, the explanation, the pictures that the task
/// does not show, the name of the mutant's file, and the teacher's material.
Exercise withoutAnswer(Exercise puzzle);

/// The options that a player chose, with those that the teacher has fixed in their place.
Options withFixed(Options chosen, const FixedOptions& fixed);

/// Tells the tests among an exercise's solutions from the mutants.
bool isTest(const JavaFile& file);

/// Whether a pack or an exercise may have this name: it must do as a folder's name on any system.
bool isValidName(const QString& name);

/// A valid name from any text, as `off-by-one` from "Off by one!". It differs from those taken, in any letter case.
/// With a suffix such as ".java", it is a file's name.
QString nameFrom(const QString& text, const QStringList& taken = {}, const QString& suffix = {});

} // namespace duel
