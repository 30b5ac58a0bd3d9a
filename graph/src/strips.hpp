// Shares a pass over a large lattice among threads, in strips of whole rows.
#pragma once

#include <exception>
#include <variant>

#include <wayfield/detail/parallel.hpp>
#include <wayfield/grid.hpp>

namespace wayfield::detail {

/// Its rows are counted from the grid's first.
struct RowStrip {
    int first = 0;
    int end = 0;
};

/// Calls `work(strip, result)`, and gives the results in order. Neither the strips nor which one's exception
/// is thrown depend on the threads.
template <class Result, class Work>
std::vector<Result> gather_by_strips(const Grid& grid, const Work& work) {
    constexpr std::size_t fewest_faces = 1 << 16;
    constexpr std::size_t most_strips = 64;
    const auto rows = static_cast<std::size_t>(grid.rows);
    const std::size_t count =
        std::clamp<std::size_t>(grid.cell_count() / fewest_faces, 1, std::min(most_strips, rows));
    std::vector<Result> results(count);
    std::vector<std::exception_ptr> failures(count);
    parallel_for(count, [&](std::size_t i) {
        try {
            work(RowStrip{static_cast<int>(rows * i / count), static_cast<int>(rows * (i + 1) / count)},
                 results[i]);
        } catch (...) {
            failures[i] = std::current_exception();
        }
    });
    for (const std::exception_ptr& failure : failures) {
        if (failure) std::rethrow_exception(failure);
    }
    return results;
}

template <class Work>
void for_each_strip(const Grid& grid, const Work& work) {
    gather_by_strips<std::monostate>(grid, [&](RowStrip strip, std::monostate /*none*/) { work(strip); });
}

}  // namespace wayfield::detail
