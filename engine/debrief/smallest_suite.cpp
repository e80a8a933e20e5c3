#include "engine/debrief/smallest_suite.h"

#include "engine/base/collections.h"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

namespace duel {
namespace {

/// Set cover by branch and bound. Tests and mutants are counted from 0 here.
class CoverSearch {
public:
    CoverSearch(const std::vector<std::vector<TestId>>& killers, long long effort) {
        std::map<TestId, int> indices;
        for (const std::vector<TestId>& tests : std::set(killers.begin(), killers.end())) {
            if (tests.empty())
                continue;
            std::vector<int>& row = killers_.emplace_back();
            for (const TestId test : tests) {
                const auto [entry, isNew] = indices.try_emplace(test, static_cast<int>(ids_.size()));
                if (isNew) {
                    ids_.push_back(test);
                    victims_.emplace_back();
                }
                row.push_back(entry->second);
                victims_[entry->second].push_back(static_cast<int>(killers_.size()) - 1);
            }
        }
        timesKilled_.resize(killers_.size());
        barred_.resize(ids_.size());
        effort_ = std::ssize(ids_) <= alwaysSmallestUpTo ? std::numeric_limits<long long>::max() : effort;
    }

    SmallestSuite run() {
        takeGreedily();
        search();
        SmallestSuite suite{transformed(best_, [this](int test) { return ids_[test]; }), !gaveUp_};
        std::ranges::sort(suite.tests);
        return suite;
    }

private:
    void count(int test, int change) {
        for (const int mutant : victims_[test])
            timesKilled_[mutant] += change;
    }

    long gainOf(int test) const {
        return std::ranges::count_if(victims_[test], [this](int mutant) { return timesKilled_[mutant] == 0; });
    }

    /// Saves the chosen tests, which kill every mutant, as the best set, leaving out redundant ones.
    void keepChosen() {
        best_.clear();
        std::vector<int> spare;
        for (const int test : chosen_) {
            const bool needed =
                std::ranges::any_of(victims_[test], [this](int each) { return timesKilled_[each] == 1; });
            (needed ? best_ : spare).push_back(test);
            if (!needed)
                count(test, -1);
        }
        for (const int test : spare)
            count(test, 1);
    }

    void takeGreedily() {
        while (std::ranges::count(timesKilled_, 0) > 0) {
            std::vector<long> gains;
            gains.reserve(ids_.size());
            for (int test = 0; test < std::ssize(ids_); ++test)
                gains.push_back(gainOf(test));
            chosen_.push_back(static_cast<int>(std::ranges::max_element(gains) - gains.begin()));
            count(chosen_.back(), 1);
        }
        keepChosen();
        chosen_.clear();
        std::ranges::fill(timesKilled_, 0);
    }

    /// For each live mutant, its killers that are not barred; the shortest list first.
    std::vector<std::vector<int>> openChoices() {
        std::vector<std::vector<int>> choices;
        for (std::size_t mutant = 0; mutant < killers_.size(); ++mutant) {
            --effort_;
            if (timesKilled_[mutant] > 0)
                continue;
            effort_ -= std::ssize(killers_[mutant]);
            std::ranges::remove_copy_if(killers_[mutant], std::back_inserter(choices.emplace_back()),
                                        [this](int test) { return barred_[test] != 0; });
        }
        std::ranges::stable_sort(choices, {}, &std::vector<int>::size);
        return choices;
    }

    /// A lower bound on the tests still needed: mutants with no killer in common need one test each.
    std::size_t fewestFor(const std::vector<std::vector<int>>& choices) const {
        std::vector<char> used(ids_.size());
        std::size_t needed = 0;
        for (const std::vector<int>& tests : choices) {
            if (std::ranges::any_of(tests, [&](int test) { return used[test] != 0; }))
                continue;
            ++needed;
            for (const int test : tests)
                used[test] = 1;
        }
        return needed;
    }

    void search() {
        const std::vector<std::vector<int>> choices = openChoices();
        if (chosen_.size() + fewestFor(choices) >= best_.size())
            return;
        if (choices.empty()) {
            keepChosen();
            return;
        }
        // A test that has been tried is barred from the later branches, so that no set is visited twice.
        for (const int test : choices.front()) {
            gaveUp_ |= effort_ < 0;
            if (gaveUp_)
                return;
            chosen_.push_back(test);
            count(test, 1);
            search();
            count(test, -1);
            chosen_.pop_back();
            barred_[test] = 1;
        }
        for (const int test : choices.front())
            barred_[test] = 0;
    }

    std::vector<TestId> ids_;
    std::vector<std::vector<int>> killers_; ///< By mutant; mutants with the same killers are merged.
    std::vector<std::vector<int>> victims_;
    std::vector<int> timesKilled_;
    std::vector<char> barred_;
    std::vector<int> chosen_;
    std::vector<int> best_;
    long long effort_ = 0;
    bool gaveUp_ = false;
};

} // namespace

SmallestSuite smallestSuite(const std::vector<std::vector<TestId>>& killers, long long effort) {
    return CoverSearch(killers, effort).run();
}

} // namespace duel
