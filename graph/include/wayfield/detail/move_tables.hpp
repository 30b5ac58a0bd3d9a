// What other libraries ask of a graph's moves, and takes a pass over all of them. Each table is made when it
// is first read after an edit, so that neither queries nor edits pay for it.
#pragma once

#include <atomic>
#include <mutex>

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/detail/tying_weights.hpp>

namespace wayfield::detail {

/// Numbers the moves from 0, face by face in the order of `moves_from`.
class MoveNumbers {
public:
    MoveNumbers() = default;
    explicit MoveNumbers(const CompiledGraph& graph);

    [[nodiscard]] std::size_t first_from(FaceId face) const { return firsts_[face.index()]; }
    [[nodiscard]] std::size_t memory_bytes() const { return firsts_.capacity() * sizeof(std::size_t); }

private:
    std::vector<std::size_t> firsts_;
};

/// Any number of threads may read it. None does so during an edit, so no table is replaced under a reader.
class MoveTables {
public:
    explicit MoveTables(const CompiledGraph& graph) : graph_(graph) {}

    [[nodiscard]] const CompiledGraph& graph() const { return graph_; }
    [[nodiscard]] const MoveNumbers& numbers() const { return current(numbers_); }
    [[nodiscard]] const TyingWeights& weights() const { return current(weights_); }
    [[nodiscard]] std::size_t memory_bytes() const {
        const std::lock_guard lock{mutex_};
        return numbers_.table.memory_bytes() + weights_.table.memory_bytes();
    }

private:
    template <class Table>
    struct Dated {
        Table table;
        std::atomic<std::uint64_t> revision = (std::numeric_limits<std::uint64_t>::max)();
    };

    template <class Table>
    const Table& current(Dated<Table>& dated) const {
        const std::uint64_t revision = graph_.log->revision;
        if (dated.revision != revision) {
            const std::lock_guard lock{mutex_};
            if (dated.revision != revision) dated.table = Table{graph_};
            dated.revision = revision;
        }
        return dated.table;
    }

    const CompiledGraph& graph_;
    mutable std::mutex mutex_;
    mutable Dated<MoveNumbers> numbers_;
    mutable Dated<TyingWeights> weights_;
};

}  // namespace wayfield::detail
