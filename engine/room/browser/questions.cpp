#include "engine/room/browser/questions.h"

#include "engine/base/files.h"
#include "engine/base/language.h"
#include "engine/base/log.h"
#include "engine/board/actions.h"
#include "engine/java/code_diff.h"
#include "engine/judge/judge.h"
#include "engine/room/browser/answers.h"
#include "engine/room/browser/editor_answers.h"

#include <QDeadlineTimer>
#include <QThread>

namespace duel {
namespace {

using Asked = message::Ask::Topic;

/// A thread of a pool has one worker and serves one room.
Assistant& assistantFor(int exercise, Worker& worker, const std::stop_token& stop) {
    thread_local std::map<int, Assistant> assistants;
    return assistants.try_emplace(exercise, worker, stop).first->second;
}

const Mutant& mutantNamedBy(const Request& request, const GameView& view) {
    if (!request.mutant || !view.has(*request.mutant))
        throw JsonError("not a mutant of this game", "request.mutant");
    return view.mutant(*request.mutant);
}

/// The view of a diff must not show a hidden mutant as one that deletes the whole class.
const Mutant& seenMutantNamedBy(const Request& request, const GameView& view) {
    if (mutantNamedBy(request, view).source.isEmpty())
        throw JsonError("hidden", "request.mutant");
    return view.mutant(*request.mutant);
}

ExerciseTexts taskOfGame(const AssignmentView& assignment, int hintsWanted, const Exercise& exercise) {
    const QStringList hints = assignment.hints.mid(0, std::max(hintsWanted, 0));
    return {assignment.task, hints, static_cast<int>(assignment.hints.size() - hints.size()), assignment.explanation,
            exercise.images};
}

} // namespace

Questions::Questions(Room& room)
    : room_(room), debriefs_(room), assisting_(std::clamp(QThread::idealThreadCount() / 3, 1, 4)) {}

void Questions::prepare() {
    if (room_.state().phase == RoomPhase::Ended || std::exchange(isPrepared_, true))
        return;
    assisting_.prepareAll([&games = room_.games()](Worker& worker, const std::stop_token& stop) {
        try {
            const EditorContext editing{.subject = games.compiled(0, worker, stop)->sharedSubject()->subject(),
                                        .options = Options()};
            const QString text = testTemplate(editing.subject, {}).source;
            assistantFor(0, worker, stop).warmUp(editing, text);
            assistantFor(0, worker, stop).review(editing, text);
        } catch (const std::exception&) {
            // The first question meets it again, and reports it.
        }
    });
}

void Questions::add(WorkerPool& pool, int seat, const Work& work, const OnAnswer& done) {
    int& waiting = waiting_[seat];
    if (waiting >= maxWaitingQuestionsOfASeat)
        return done({});
    ++waiting;
    const auto answer = [=, &games = room_.games(), &waiting,
                         language = currentLanguage()](Worker& worker, const std::stop_token& stop) {
        const LanguageScope scope(language);
        QJsonValue found;
        try {
            found = work(worker, stop);
        } catch (const Cancelled&) {
            return;
        } catch (const std::exception& error) {
            qCWarning(logGame).noquote() << error.what();
        }
        games.post([=, &waiting] {
            --waiting;
            done(found);
        });
    };
    pool.add({seat, &waiting, true, answer});
}

void Questions::ask(int seat, HostedGame& game, const GameView& view, const message::Ask& question,
                    const OnAnswer& done) {
    const Request& request = question.request;
    const QString& original = view.subject.source;
    const int number = question.number;
    const auto later = [&](const auto& work) {
        add(
            wording_, seat, [work](Worker&, const std::stop_token&) { return QJsonValue(work()); }, done);
    };
    switch (question.topic) {
    case Asked::Confirmation:
        if (namesMutant(request.kind))
            mutantNamedBy(request, view);
        return done(QJsonObject{{"asked", toJson(confirmationOf(request, view))}});
    case Asked::Hints:
        return done(hintsAnswer(view, mutantNamedBy(request, view).id));
    case Asked::Test:
        if (number < 1 || number > std::ssize(view.tests))
            throw JsonError("not a test of this game", "number");
        return done(view.test(TestId{number}).source);
    case Asked::Mutant:
        return later(
            [original, mutant = seenMutantNamedBy(request, view), remarks = remarksOnKills(view, *request.mutant)] {
                return mutantAnswer(original, mutant, remarks);
            });
    case Asked::Claim:
        return later([original, mutant = seenMutantNamedBy(request, view), texts = claimTextsOf(view, *request.mutant),
                      advice = adviceFor(view, Side::Attacker, request.mutant)] {
            return QJsonObject{{"texts", toJson(texts)},
                               {"advice", toJson(advice)},
                               {"diff", toJson(diffOf(original, mutant.source).unified())}};
        });
    case Asked::Changes:
        return checkSize(request) ? done({})
                                  : later([original, request] { return changesAnswer(original, request.source); });
    case Asked::Task:
        return later([texts = taskOfGame(view.assignment, number, room_.games().exercises().at(game.exercise))] {
            return taskAnswer(texts);
        });
    case Asked::Rules:
        return later([options = game.puzzle ? std::nullopt : std::optional(view.options)] {
            return richText({rulesMarkdown(options)});
        });
    case Asked::Timeline:
        return later([match = game.match, viewer = view.viewer, number] {
            return timelineAnswer(match->read([&](const GameState& now) { return viewOf(now, viewer); }), number);
        });
    case Asked::Debrief:
        return done(view.isOver() && !game.puzzle ? debriefs_.answer(game, number) : QJsonValue());
    case Asked::Feedback:
        return later([file = room_.folder().feedbackPath(seat)] {
            return QFile::exists(file) ? QString::fromUtf8(contentsOfFile(file)) : QJsonValue();
        });
    case Asked::Check:
    case Asked::Suggestions:
    case Asked::AllSuggestions:
        askAssistant(seat, game.exercise, view, question, done);
    }
}

void Questions::askAssistant(int seat, int exercise, const GameView& view, const message::Ask& question,
                             const OnAnswer& done) {
    const QString& text = question.request.source;
    const int caret = question.number;
    const bool checks = question.topic == Asked::Check;
    if (caret < 0 || caret > text.size())
        throw JsonError("not within the text", "number");
    if (!checks && checkSize(question.request))
        return done({});
    const std::optional<WordSite> site = checks ? std::nullopt : wordSiteAt(text, caret);
    if (!checks && !(site && (question.topic == Asked::AllSuggestions || site->opensList(caret))))
        return done(QJsonObject{{"start", caret}, {"isWhole", false}, {"rows", QJsonArray()}});

    const MoveKind kind = question.request.kind;
    const EditorContext editing = editorContextOf(view, kind == MoveKind::Attack ? CodeKind::Mutant : CodeKind::Test,
                                                  kind == MoveKind::Defend ? Side::Defender : Side::Attacker);
    const QDeadlineTimer stillWanted(checks ? longestWaitOfACheck : longestWaitOfSuggestions);
    const auto work = [=, &judges = room_.games().pool()](Worker& worker, const std::stop_token& stop) -> QJsonValue {
        if (stillWanted.hasExpired() || judges.waiting() > 0)
            return {};
        Assistant& assistant = assistantFor(exercise, worker, stop);
        return checks ? checkAnswer(assistant, editing, text)
                      : suggestionsAnswer(assistant, editing, text, *site, caret);
    };
    add(assisting_, seat, work, done);
}

} // namespace duel
