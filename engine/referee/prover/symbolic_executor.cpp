#include "engine/referee/prover/symbolic_executor.h"

#include "engine/base/tr.h"
#include "engine/referee/prover/shadow.h"

#include <algorithm>

namespace duel::proof {
namespace {

State anyState(Terms& terms, const Term& reach) {
    const Term start = terms.fresh(terms.token());
    return {reach, {}, {}, start, start, start, start, start};
}

} // namespace

SymbolicExecutor::SymbolicExecutor(Terms& terms, const Task& task, int mostSteps)
    : terms_(terms), task_(task), mostSteps_(mostSteps), arithmetic_(terms, task.precision, trace_.facts),
      state_(anyState(terms, terms.truth(true))), self_(terms.null()) {}

void SymbolicExecutor::enter(const Routine& routine) {
    std::vector<Value> arguments;
    for (const Node* parameter : routine.node->childrenWith(Role::Parameter))
        arguments.push_back({terms_.fresh(terms_.sort(sortOf(parameter->symbol->type))), parameter->symbol->type});
    trace_.inputs.insert(trace_.inputs.end(), arguments.begin(), arguments.end());
    state_.reach = terms_.truth(true);
    run(routine, arguments);
}

void SymbolicExecutor::run(const Routine& routine, const std::vector<Value>& arguments,
                           std::map<QString, Value> locals) {
    const State outerState = std::exchange(state_, anyState(terms_, state_.reach));
    const Term outerSelf = std::exchange(self_, terms_.fresh(terms_.sort(Sort::Reference)));
    const std::vector<Frame> outerFrames = std::exchange(frames_, {{&task_.original, &routine, self_}});
    const std::vector<Exit> outerExits = std::exchange(exits_, {});
    const bool outerHidden = std::exchange(hidden_, false);

    know(!identical(self_, terms_.null()));
    state_.locals = std::move(locals);
    for (std::size_t i = 0; const Node* parameter : routine.node->childrenWith(Role::Parameter))
        state_.locals.insert_or_assign(parameter->label, arguments.at(i++));
    if (!routine.isConstructor()) {
        assumeInvariants();
    } else if (routine.owner->symbol->kind == SymbolKind::Record) {
        throw Unsupported{Tr::tr("the constructor of a record")};
    } else {
        // A superclass's constructor may call methods that set fields.
        const bool isFirst = !extendsAClass(*routine.owner);
        for (const Node* member : routine.owner->childrenWith(Role::Member))
            if (member->isField() && !member->symbol->is("static") && (isFirst || member->symbol->is("final")))
                field(self_, *member->symbol).write(terms_.zero(sortOf(member->symbol->type)));
        hidden_ = isFirst;
        hidden_ = isFirst && !dryRun([&] { executeAll(routine.body); }).publishes;
    }
    executeAll(routine.body);

    resumeFromExits(0, Way::Return);
    if (!hidden_)
        resumeFromExits(0, Way::Throw);
    hidden_ = false;
    checkInvariants();

    state_ = outerState;
    self_ = outerSelf;
    frames_ = outerFrames;
    exits_ = outerExits;
    hidden_ = outerHidden;
}

void SymbolicExecutor::fork(const std::function<Term(const NodeList&)>& runVersion) {
    const Region& region = *task_.region;
    const State start = state_;
    const std::size_t mark = exits_.size();
    const Frame frame = frames_.back();
    const Way ending = region.end == Region::End::Returns     ? Way::Return
                       : region.end == Region::End::Continues ? Way::Continue
                                                              : Way::Normal;
    // A method with a result never runs off its end, although a constant condition may hide that from the executor.
    const bool needsValue =
        ending == Way::Return && !frame.routine->isConstructor() && resultType(*frame.routine->node->symbol) != "void";
    const Way end = needsValue ? Way::Normal : ending;
    const auto exitsOf = [&](const NodeList& code, const Outline* version) {
        // Keep the original's routine in the frame: only its body differs, and that is not needed here.
        frames_.back().file = version;
        state_ = start;
        exits_.erase(exits_.begin() + qsizetype(mark), exits_.end());
        const Term value = runVersion(code);
        std::vector<Exit> exits(exits_.begin() + qsizetype(mark), exits_.end());
        if (!state_.isDead())
            exits.push_back({end, {}, value, state_});
        return grouped(exits, terms_);
    };
    forkDepth_ = frames_.size();
    const std::vector<Exit> mutant = exitsOf(region.mutant, &task_.mutant);
    const std::vector<ShadowedCreation> bornInMutant = std::exchange(births_, {});
    const bool objectUnpublished = hidden_ && frames_.size() == 1 && !region.original.front()->enclosing(Kind::Try);
    trace_.forks.push_back({start.reach, exitsOf(region.original, frame.file), mutant, objectUnpublished});
    forkDepth_.reset();
    std::erase_if(exits_, [](const Exit& exit) { return exit.way == Way::Stuck; });
    if (task_.shadowed) {
        adoptShadow(mark, end, mutant);
        runShadowedCreations(std::exchange(births_, {}), bornInMutant);
    }
}

void SymbolicExecutor::leave(Way way, const QString& label, const std::optional<Term>& value) {
    // Outside the region, a path that is stuck is simply not followed.
    if (!state_.isDead() && (way != Way::Stuck || forkDepth_))
        exits_.push_back({way, label, value.value_or(terms_.truth(false)), state_});
    state_.reach = terms_.truth(false);
}

void SymbolicExecutor::leaveIf(const Term& condition, Way way, const std::optional<Term>& value) {
    const Term reach = state_.reach;
    state_.narrow(condition);
    leave(way, {}, value);
    state_.reach = reach;
    state_.narrow(!condition);
}

void SymbolicExecutor::raiseIf(const Term& condition, const QString& exception, const Exprs& details) {
    const Term stamp = state_.stamp;
    const Term thrown = allocate("java.lang." + exception, details);
    know(isInstance(thrown, "java.lang." + exception));
    leaveIf(condition, Way::Throw, thrown);
    state_.stamp = stamp;
}

void SymbolicExecutor::requireObject(const Term& reference) {
    if (!z3::eq(reference, self_))
        raiseIf(identical(reference, terms_.null()), "NullPointerException");
}

std::optional<Term> SymbolicExecutor::resumeFromExits(std::size_t mark, Way way, const QString& label) {
    const auto stays = [&](const Exit& exit) { return exit.way != way || exit.label != label; };
    const auto first = std::stable_partition(exits_.begin() + qsizetype(mark), exits_.end(), stays);
    const std::vector<Exit> landing = grouped({first, exits_.end()}, terms_);
    exits_.erase(first, exits_.end());
    if (landing.empty())
        return std::nullopt;
    state_ = merged(landing.front().state, state_, terms_);
    return landing.front().value;
}

void SymbolicExecutor::branch(const Term& condition, const std::function<void()>& then,
                              const std::function<void()>& otherwise) {
    State other = state_;
    other.narrow(!condition);
    state_.narrow(condition);
    then();
    std::swap(state_, other);
    otherwise();
    state_ = merged(other, state_, terms_);
}

SymbolicExecutor::Effects SymbolicExecutor::dryRun(const std::function<void()>& code) {
    const State state = state_;
    const std::vector<Exit> exits = std::exchange(exits_, {});
    const bool rehearsing = std::exchange(inDryRun_, true);
    Effects effects = std::exchange(effects_, {});
    code();
    std::swap(effects, effects_);
    inDryRun_ = rehearsing;
    exits_ = exits;
    state_ = state;
    return effects;
}

void SymbolicExecutor::know(const Term& fact) {
    if (!inDryRun_)
        trace_.facts.push_back(z3::implies(state_.reach, fact));
}

Hypothesis& SymbolicExecutor::hypothesis(const QString& key, const QString& words) {
    return trace_.hypotheses.try_emplace(key, Hypothesis{terms_.apply("holds " + key, {}, Sort::Boolean), words})
        .first->second;
}

void SymbolicExecutor::check(Hypothesis& hypothesis, const Term& condition) {
    if (!inDryRun_ && !state_.isDead())
        hypothesis.breaches.push_back(state_.reach && !condition);
}

void SymbolicExecutor::checkInvariants() {
    if (hidden_ || !isGuarded())
        return;
    for (int number = -1; const Invariant& invariant : task_.invariants)
        if (++number; !task_.region || isShadow(invariant.field))
            check(hypothesis(QString::number(number), invariant.words()), invariant.holdsIn(state_, terms_));
}

void SymbolicExecutor::assumeInvariants() {
    if (task_.invariants.empty() || hidden_ || inDryRun_ || !isGuarded())
        return;
    Exprs assumed;
    for (int number = 0; const Invariant& invariant : task_.invariants)
        assumed.push_back(z3::implies(hypothesis(QString::number(number++), invariant.words()).holds,
                                      invariant.holdsIn(state_, terms_)));
    leaveIf(!terms_.all(assumed), Way::Stuck);
}

QString SymbolicExecutor::keyOf(const Node& code) {
    const auto known = std::ranges::find_if(keyed_, [&](const Node* each) { return sameCode(*each, code); });
    const QString key = QString::number(known - keyed_.begin());
    if (known == keyed_.end())
        keyed_.push_back(&code);
    return key;
}

void SymbolicExecutor::spendStep() {
    if (++steps_ > mostSteps_)
        throw Unsupported{Tr::tr("this much code"), true};
}

} // namespace duel::proof
