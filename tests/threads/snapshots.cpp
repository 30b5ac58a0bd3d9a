// One thread edits a graph and updates its index while others search their snapshots. It is a program of its
// own, so that `scripts/test-threads` need not build the readers to run it under ThreadSanitizer.
#include <atomic>
#include <iostream>
#include <mutex>
#include <thread>

#include "support/random_edits.hpp"

namespace wayfield::test {
namespace {

/// Hands the latest snapshot to the workers.
class Board {
public:
    explicit Board(SearchIndex first) : latest_(std::move(first)) {}

    void post(SearchIndex snapshot) {
        const std::lock_guard lock{mutex_};
        std::swap(latest_, snapshot);
    }
    SearchIndex latest() {
        const std::lock_guard lock{mutex_};
        return latest_;
    }

    // Relaxed, so that they order nothing which the snapshots themselves do not.
    std::atomic<int> answers = 0;
    std::atomic<int> wrong_answers = 0;

private:
    std::mutex mutex_;
    SearchIndex latest_;
};

/// The plain graph is compiled anew from a copy of the map, which the editing thread must leave alone too.
bool answers_rightly(PathFinder& finder, const SearchIndex& frozen, FaceId from, FaceId to) {
    const FaceGraph& snapshot = frozen.graph();
    finder.use(snapshot);
    const double cost = finder.find(from, to).cost;
    finder.use(frozen);
    const double expected =
        PlainGraph::of(FaceGraph{snapshot.map(), snapshot.rules()}).costs_from(from)[to.index()];
    return same_cost(cost, expected) && same_cost(finder.find(from, to).cost, expected) &&
           same_cost(distance_field(snapshot, from).cost(to), expected) &&
           Reachability{snapshot}.can_reach(from, to) == (expected != infinity);
}

int wrong_answers_in(World world) {
    const std::vector ends{world.any_open(), world.any_open()};
    SearchIndex index{world.graph};
    Board board{index.snapshot()};
    const auto work = [&](const std::stop_token& stop) {
        PathFinder finder{board.latest().graph()};
        while (!stop.stop_requested()) {
            if (!answers_rightly(finder, board.latest(), ends[0], ends[1]))
                board.wrong_answers.fetch_add(1, std::memory_order_relaxed);
            board.answers.fetch_add(1, std::memory_order_relaxed);
        }
    };
    {
        const std::array workers{std::jthread{work}, std::jthread{work}, std::jthread{work}};
        for (int frame = 0; frame < 60; ++frame) {
            world.graph.apply(random_edits(world, ends));
            index.update();
            board.post(index.snapshot());
            while (board.answers.load(std::memory_order_relaxed) < frame) std::this_thread::yield();
        }
    }
    return board.wrong_answers;
}

}  // namespace
}  // namespace wayfield::test

int main() try {
    for (int seed = 0; seed < 33; ++seed) {
        if (wayfield::test::wrong_answers_in(wayfield::test::random_world(seed, seed % 4 == 0 ? 24 : 10)) ==
            0)
            continue;
        std::cerr << "a snapshot gave a wrong answer with seed " << seed << '\n';
        return 1;
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
