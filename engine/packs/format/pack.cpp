#include "engine/packs/format/pack.h"

#include "engine/base/enum_texts.h"
#include "engine/base/tr.h"
#include "engine/java/tokens.h"
#include "engine/packs/format/layout.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace duel {

std::vector<const Exercise*> Pack::exercises() const {
    std::vector<const Exercise*> all;
    for (const Chapter& chapter : chapters)
        for (const Exercise& exercise : chapter.exercises)
            all.push_back(&exercise);
    return all;
}

const Exercise* Pack::find(const QString& exercise) const {
    const std::vector<const Exercise*> all = exercises();
    const auto found = std::ranges::find(all, exercise.normalized(QString::NormalizationForm_C), &Exercise::name);
    return found == all.end() ? nullptr : *found;
}

Exercise* Pack::find(const QString& exercise) {
    return const_cast<Exercise*>(std::as_const(*this).find(exercise));
}

QString kindName(ExerciseKind kind) {
    return textFor(kind, {{ExerciseKind::Defender, Tr::tr("Defender puzzle")},
                          {ExerciseKind::Attacker, Tr::tr("Attacker puzzle")},
                          {ExerciseKind::Equivalence, Tr::tr("Equivalence puzzle")},
                          {ExerciseKind::Match, Tr::tr("Match")}});
}

Subject subjectOf(const Exercise& exercise) {
    const auto alone = [](const ClassSource& file) {
        return Subject{packageLineOf(file.source).name, QFileInfo(file.name).completeBaseName(), file.source};
    };
    Subject subject = alone(exercise.classUnderTest);
    subject.java = exercise.options.java.value_or(0);
    for (const ClassSource& file : exercise.helpers) {
        const Subject helper = alone(file);
        subject.helpers.push_back({helper.pathOf(helper.name), helper.source});
    }
    return subject;
}

Images imagesNamedIn(QString text, Images images) {
    text += QUrl::fromPercentEncoding(text.toUtf8());
    std::erase_if(images, [&](const auto& image) { return !text.contains(image.first); });
    return images;
}

Exercise withoutAnswer(Exercise puzzle) {
    puzzle.answer = AnswerAccess::Missing;
    puzzle.equivalent = false;
    puzzle.hints.clear();
    puzzle.explanation.clear();
    puzzle.teacher = {};
    QString tasks = puzzle.task;
    for (auto& [language, texts] : puzzle.translations) {
        texts = {texts.title, texts.task};
        tasks += '\n' + texts.task;
    }
    puzzle.images = imagesNamedIn(tasks, puzzle.images);
    QStringList names;
    for (JavaFile& mutant : puzzle.mutants)
        names << (mutant.name = nameFrom("mutant", names, ".java"));
    return puzzle;
}

Options withFixed(Options chosen, const FixedOptions& fixed) {
    const auto fix = [](auto& option, const auto& value) { option = value.value_or(option); };
    fix(chosen.rules, fixed.rules);
    fix(chosen.visibility, fixed.view);
    fix(chosen.testLimits.assertions, fixed.assertions);
    fix(chosen.testLimits.calls, fixed.calls);
    fix(chosen.testLimits.libraries, fixed.libraries);
    fix(chosen.opponent, fixed.opponent);
    fix(chosen.seed, fixed.seed);
    fix(chosen.rounds, fixed.rounds);
    if (fixed.side)
        chosen.mode = fixed.side == Side::Defender ? Mode::SoloDefend : Mode::SoloAttack;
    if (fixed.coach) {
        chosen.hotSeatHints = *fixed.coach;
        chosen.noHints = !*fixed.coach;
    }
    return chosen;
}

bool isTest(const JavaFile& file) {
    const std::vector<Token> tokens = tokenize(file.source);
    return std::ranges::any_of(tokens, [&](const Token& token) {
        return token.kind == TokenKind::Word &&
               QStringView(file.source).sliced(token.range.start).startsWith(u"org.junit.");
    });
}

bool isValidName(const QString& name) {
    static const QRegularExpression bad(R"([/\\:*?"<>|\p{C}]|^[.\s]|[.\s]$)");
    return !name.isEmpty() && name.size() <= layout::maxNameLength && !name.contains(bad) &&
           name.compare("teacher", Qt::CaseInsensitive) != 0;
}

QString nameFrom(const QString& text, const QStringList& taken, const QString& suffix) {
    constexpr int longestStem = 60;
    static const QRegularExpression hump(R"((?<=\p{Ll})(?=\p{Lu}))");
    static const QRegularExpression gap(R"([^\p{L}\p{M}\p{N}]+)");
    const QString words = text.normalized(QString::NormalizationForm_C).replace(hump, " ").toLower().left(longestStem);
    QString stem = words.split(gap, Qt::SkipEmptyParts).join('-');
    if (stem.isEmpty())
        stem = "untitled";
    QString name = stem + suffix;
    for (int count = 2; taken.contains(name, Qt::CaseInsensitive) || name == "teacher"; ++count)
        name = stem + '-' + QString::number(count) + suffix;
    return name;
}

} // namespace duel
