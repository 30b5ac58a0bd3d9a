// One side of a query: the cheapest ways up a hierarchy, as far as its core. Arcs lead only to higher ranks,
// so taking the vertices in the order of their ranks needs no priority queue.
#pragma once

#include <bit>

#include "index/hierarchy.hpp"

namespace wayfield::detail {

struct End {
    Vertex vertex;
    Ticks cost;
};

class Climb {
public:
    Climb(const Hierarchy& hierarchy, std::size_t side)
        : hierarchy_(hierarchy),
          side_(side),
          labels_(hierarchy.vertex_count(), max_step),
          parents_(hierarchy.vertex_count()),
          waiting_(hierarchy.vertex_count() / 64 + 1),
          waiting_words_(waiting_.size() / 64 + 1) {}

    void run(std::span<const End> ends) {
        for (const Vertex vertex : reached_) labels_[vertex] = max_step;
        reached_.clear();
        entrances.clear();
        for (const End& end : ends) offer(end.vertex, end.cost, end.vertex);
        for (std::size_t group = 0; group < waiting_words_.size(); ++group) {
            while (waiting_words_[group] != 0) {
                const std::size_t word =
                    64 * group + static_cast<std::size_t>(std::countr_zero(waiting_words_[group]));
                while (waiting_[word] != 0) {
                    const auto vertex = static_cast<Vertex>(
                        64 * word + static_cast<std::size_t>(std::countr_zero(waiting_[word])));
                    waiting_[word] &= waiting_[word] - 1;
                    settle(vertex);
                }
                waiting_words_[group] &= waiting_words_[group] - 1;
            }
        }
    }

    /// `max_step` if it was not reached.
    [[nodiscard]] Ticks label(Vertex vertex) const { return labels_[vertex]; }
    /// An end is its own parent.
    [[nodiscard]] Vertex parent(Vertex vertex) const { return parents_[vertex]; }
    [[nodiscard]] std::span<const Vertex> reached() const { return reached_; }

    std::vector<End> entrances;  // To the core, counted from its first vertex.

private:
    void offer(Vertex vertex, Ticks label, Vertex parent) {
        if (label >= labels_[vertex]) return;
        if (labels_[vertex] == max_step && vertex < hierarchy_.first_of_core())
            hierarchy_.prefetch_arcs(vertex);
        labels_[vertex] = label;
        parents_[vertex] = parent;
        waiting_[vertex / 64] |= std::uint64_t{1} << (vertex % 64);
        waiting_words_[vertex / 4096] |= std::uint64_t{1} << (vertex / 64 % 64);
    }

    void settle(Vertex vertex) {
        reached_.push_back(vertex);
        const Ticks label = labels_[vertex];
        if (vertex >= hierarchy_.first_of_core())
            return entrances.push_back({vertex - hierarchy_.first_of_core(), label});
        // A vertex that is cheaper by way of a higher one lies on no cheapest climb.
        Ticks from_above = max_step;
        for (const Hierarchy::Arc& arc : hierarchy_.arcs(1 - side_, vertex))
            from_above = std::min(from_above, labels_[arc.other] + arc.cost);
        if (from_above < label) return;
        for (const Hierarchy::Arc& arc : hierarchy_.arcs(side_, vertex))
            offer(arc.other, label + arc.cost, vertex);
    }

    const Hierarchy& hierarchy_;
    std::size_t side_;
    std::vector<Ticks> labels_;
    std::vector<Vertex> parents_;
    std::vector<std::uint64_t> waiting_;        // A bit for each vertex.
    std::vector<std::uint64_t> waiting_words_;  // A bit for each of those words.
    std::vector<Vertex> reached_;
};

}  // namespace wayfield::detail
