#include "engine/packs/authoring/authoring.h"

#include "engine/base/collections.h"
#include "engine/base/enum_texts.h"
#include "engine/base/tr.h"
#include "engine/java/source_files.h"
#include "engine/judge/subject_loader.h"
#include "engine/model/proposals.h"
#include "engine/mutation/mutation.h"
#include "engine/packs/format/layout.h"
#include "engine/packs/format/pack_folder.h"
#include "engine/packs/play/given_code.h"
#include "engine/referee/search/search.h"

#include <QFileInfo>

namespace duel {
namespace {

QString firstTask(ExerciseKind kind, const QString& name) {
    const QString task = textFor(
        kind,
        {{ExerciseKind::Defender, Tr::tr("Bugs have been planted in `%1`. Write tests that kill every mutant.")},
         {ExerciseKind::Attacker, Tr::tr("Plant a bug in `%1` that its tests do not notice.")},
         {ExerciseKind::Equivalence,
          Tr::tr("Can a test tell this mutant from `%1`? If so, write that test. If not, say that it is equivalent.")},
         {ExerciseKind::Match, Tr::tr("Play a match on `%1`.")}});
    return task.arg(name) + '\n';
}

/// Lets through each mutant that is new to an exercise, once.
class MutantSieve {
public:
    MutantSieve(const Exercise& exercise, Worker& worker, const std::stop_token& stop)
        : subject_(compileClassOf(exercise, worker, stop)), context_{worker, *subject_, stop} {
        for (const auto* files : {&exercise.mutants, &exercise.teacher.hiddenMutants}) {
            for (const JavaFile& file : *files) {
                names_ << file.name;
                if (const auto mutant = admitMutant(context_, file.source, std::nullopt))
                    known_.emplace(mutant->code, file.name);
            }
        }
    }

    const JudgeContext& context() const { return context_; }
    const SyntaxTree& tree() const { return subject_->tree(); }

    Admitted<OfferedMutant> offer(const QString& source, const QString& stem, const QString& description) {
        const auto mutant = admitGivenMutant(context_, source);
        if (!mutant)
            return mutant.rejection();
        const auto [known, isNew] = known_.emplace(mutant->code, nameFrom(stem, names_, ".java"));
        if (!isNew)
            return Rejection{Reason::Duplicate, Tr::tr("This repeats the mutant %1.").arg(known->second)};
        names_ << known->second;
        return OfferedMutant{{known->second, source}, mutant->lines, description};
    }

private:
    std::unique_ptr<const CompiledSubject> subject_;
    JudgeContext context_;
    QStringList names_;
    std::map<QString, QString> known_; ///< Names by bytecode.
};

} // namespace

Exercise exerciseOn(const QString& javaFile, ExerciseKind kind, const Pack& pack, Worker& worker,
                    const std::stop_token& stop) {
    const Subject subject = loadSubject(javaFile, worker, stop);
    QStringList taken;
    for (const Exercise* other : pack.exercises())
        taken << other->name;
    Exercise exercise{.name = nameFrom(subject.name, taken),
                      .kind = kind,
                      .title = subject.name,
                      .task = firstTask(kind, subject.name),
                      .classUnderTest = {subject.name + ".java", subject.source}};
    // Folders by package would keep students from a package that is called "teacher", so only a clash gets one.
    QStringList files{exercise.classUnderTest.name};
    for (const SourceFile& helper : subject.helpers) {
        const QString name = helper.path.section('/', -1);
        files << (files.contains(name, Qt::CaseInsensitive) ? QString("helper-%1/").arg(files.size()) + name : name);
        exercise.helpers.push_back({files.back(), helper.text});
    }
    return exercise;
}

std::vector<OfferedMutant> generateMutants(const Exercise& exercise, Worker& worker, int most,
                                           const OnPackProgress& onProgress, const std::stop_token& stop) {
    MutantSieve sieve(exercise, worker, stop);
    const std::vector<Mutation> mutations = mutationsOf(sieve.tree());
    const int total = std::min(most, static_cast<int>(mutations.size()));
    std::vector<OfferedMutant> offers;
    for (int done = 0; done < total; ++done) {
        const Mutation& mutation = mutations[done * mutations.size() / total];
        if (onProgress)
            onProgress(done, total, Tr::tr("Line %1").arg(mutation.line));
        auto offer = sieve.offer(mutated(sieve.tree(), mutation),
                                 QString("line %1 %2").arg(mutation.line).arg(mutation.op->id), mutation.op->name());
        if (offer)
            offers.push_back(offer.take());
    }
    return offers;
}

ModelOffers mutantsFromModel(const Exercise& exercise, const LanguageModel& model, Worker& worker, int most,
                             const OnPackProgress& onProgress, const std::stop_token& stop) {
    MutantSieve sieve(exercise, worker, stop);
    const Options options = withFixed({}, exercise.options);
    Lines lines = transformed(mutationsOf(sieve.tree()), &Mutation::line);
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    const int total = std::min(most, static_cast<int>(lines.size()));
    const QDeadlineTimer deadline(std::chrono::minutes(2));
    ModelOffers offers;
    try {
        for (; offers.asked < total; ++offers.asked) {
            const int line = lines[offers.asked * lines.size() / total];
            if (onProgress)
                onProgress(offers.asked, total,
                           Tr::tr("Asking %1 about line %2").arg(model.label(), QString::number(line)));
            const QString source = proposedMutant(model, sieve.tree().source(), line, line, deadline, stop);
            const auto mutant = admitMutant(sieve.context(), source, options);
            if (!mutant || !findKillingTest(sieve.context(), *mutant, {.limits = options.testLimits}).found)
                continue;
            if (auto offer = sieve.offer(source, QString("line %1 model").arg(line),
                                         Tr::tr("Proposed by %1").arg(model.label())))
                offers.mutants.push_back(offer.take());
        }
    } catch (const ModelError& error) {
        offers.problem = error.message();
    }
    return offers;
}

MutantIntake takeInMutants(const QString& path, const Exercise& exercise, Worker& worker,
                           const OnPackProgress& onProgress, const std::stop_token& stop) {
    MutantIntake intake;
    MutantSieve sieve(exercise, worker, stop);
    const auto take = [&](const QString& file, const QString& source) {
        // Tools that give each mutant a folder call every file like the class.
        QString stem = file.section('.', 0, -2);
        if (stem.contains('/') && stem.section('/', -1) == subjectOf(exercise).name)
            stem = stem.section('/', 0, -2);
        if (auto offer = sieve.offer(source, stem, file))
            intake.mutants.push_back(offer.take());
        else
            intake.leftOut.push_back(problemsOf(offer.rejection(), file, exercise.name).front());
    };
    if (!QFileInfo(path).isDir()) {
        take(QFileInfo(path).fileName(), readSource(path));
        return intake;
    }

    PackFolder folder(path);
    QStringList files = folder.below({});
    files.removeIf(std::not_fn(isJavaFile));
    if (folder.isTooLarge() || files.size() > layout::maxMutants)
        throw InputError(Tr::tr("%1 holds too much. Pick a folder with at most %2 mutants, and little else.")
                             .arg(path, QString::number(layout::maxMutants)));
    for (int done = 0; done < files.size(); ++done) {
        if (onProgress)
            onProgress(done, static_cast<int>(files.size()), files[done]);
        if (const auto source = folder.text(files[done]))
            take(files[done], *source);
    }
    std::ranges::copy(folder.problems(), std::back_inserter(intake.leftOut));
    return intake;
}

} // namespace duel
