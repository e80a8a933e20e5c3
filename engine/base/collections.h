#pragma once

#include <functional>
#include <vector>

// These stand in for std::views, which clang-tidy 14 cannot parse.
namespace duel {

/// The result of a function, or the value of a member, for each item.
template <typename Items, typename Function>
auto transformed(const Items& items, Function function) {
    std::vector<std::decay_t<std::invoke_result_t<Function, decltype(*std::begin(items))>>> results;
    results.reserve(std::size(items));
    for (const auto& item : items)
        results.push_back(std::invoke(function, item));
    return results;
}

/// Pointers to the items that meet a condition.
template <typename Items, typename Condition>
auto pointersWhere(const Items& items, Condition condition) {
    std::vector<const typename Items::value_type*> pointers;
    for (const auto& item : items)
        if (std::invoke(condition, item))
            pointers.push_back(&item);
    return pointers;
}

template <typename Items>
auto pointersTo(const Items& items) {
    return transformed(items, [](const auto& item) { return &item; });
}

} // namespace duel
