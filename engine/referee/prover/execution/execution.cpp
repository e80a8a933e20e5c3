#include "engine/referee/prover/execution/execution.h"

#include "engine/base/tr.h"

#include <algorithm>

namespace duel::proof {

Execution::Execution(Terms& allTerms, const Task& given, int mostSteps)
    : terms(allTerms), task(given), arithmetic(terms, task.precision, trace.facts),
      state(anyState(terms, terms.truth(true))), self(terms.null()), mostSteps_(mostSteps) {}

void Execution::leave(Way way, const QString& label, const std::optional<Term>& value) {
    // Outside the region, a path that is stuck is simply not followed.
    if (!state.isDead() && (way != Way::Stuck || forkDepth))
        exits.push_back({way, label, value.value_or(terms.truth(false)), state});
    state.reach = terms.truth(false);
}

void Execution::leaveIf(const Term& condition, Way way, const std::optional<Term>& value) {
    const Term reach = state.reach;
    state.narrow(condition);
    leave(way, {}, value);
    state.reach = reach;
    state.narrow(!condition);
}

std::optional<Term> Execution::resumeFromExits(std::size_t mark, Way way, const QString& label) {
    const auto stays = [&](const Exit& exit) { return exit.way != way || exit.label != label; };
    const auto first = std::stable_partition(exits.begin() + qsizetype(mark), exits.end(), stays);
    const std::vector<Exit> landing = grouped({first, exits.end()}, terms);
    exits.erase(first, exits.end());
    if (landing.empty())
        return std::nullopt;
    state = merged(landing.front().state, state, terms);
    return landing.front().value;
}

void Execution::branch(const Term& condition, const std::function<void()>& then,
                       const std::function<void()>& otherwise) {
    State other = state;
    other.narrow(!condition);
    state.narrow(condition);
    then();
    std::swap(state, other);
    otherwise();
    state = merged(other, state, terms);
}

Effects Execution::dryRun(const std::function<void()>& code) {
    const State before = state;
    const std::vector<Exit> earlier = std::exchange(exits, {});
    const bool wasInDryRun = std::exchange(inDryRun, true);
    const Effects outer = std::exchange(effects, {});
    code();
    inDryRun = wasInDryRun;
    exits = earlier;
    state = before;
    return std::exchange(effects, outer);
}

void Execution::know(const Term& fact) {
    if (!inDryRun)
        trace.facts.push_back(z3::implies(state.reach, fact));
}

Hypothesis& Execution::hypothesis(const QString& key, const QString& words) {
    return trace.hypotheses.try_emplace(key, Hypothesis{terms.apply("holds " + key, {}, Sort::Boolean), words})
        .first->second;
}

void Execution::check(Hypothesis& hypothesis, const Term& condition) const {
    if (!inDryRun && !state.isDead())
        hypothesis.breaches.push_back(state.reach && !condition);
}

QString Execution::keyOf(const Node& code) {
    const auto known = std::ranges::find_if(keyed_, [&](const Node* each) { return sameCode(*each, code); });
    const QString key = QString::number(known - keyed_.begin());
    if (known == keyed_.end())
        keyed_.push_back(&code);
    return key;
}

void Execution::spendStep() {
    if (++steps_ > mostSteps_)
        throw Unsupported{Tr::tr("this much code"), true};
}

} // namespace duel::proof
