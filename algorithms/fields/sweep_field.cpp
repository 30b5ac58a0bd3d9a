// A field by vector sweeps over tiles, in parallel.
//
// Tiles are taken roughly in order of distance, in the manner of delta-stepping (Meyer and Sanders,
// 2003), so most are relaxed only once or twice. They form blocks in four colours, and blocks of one
// colour never touch, so they run together without locks. The fixed point is unique, so neither the
// order nor the tiles' width can change the result. That of a continuous field is only nearly unique, but its
// tiles have one width everywhere, and the order does not depend on the threads.
//
// At equal prices, a block is flooded whole when it is first reached, and the tiles only mend what is left.
#include <bitset>

#include <wayfield/detail/huge_pages.hpp>
#include <wayfield/detail/parallel.hpp>

#include "fields/block_flood.hpp"
#include "fields/tile_journal.hpp"

namespace wayfield::detail {
namespace {

/// Each round takes the tiles within about this many steps of the nearest.
constexpr Ticks band_steps = 24;
#ifdef __wasm__
constexpr bool can_prefetch = false;
#else
constexpr bool can_prefetch = true;
#endif

template <class Slack>
class Sweeper {
public:
    Sweeper(const FieldJob& job, Slack* slacks)
        : job_(job),
          graph_(job.graph),
          grid_(graph_.map.grid()),
          context_{job, slacks, static_cast<Slack>(std::min(job.overflow_margin(), max_top<Slack>))},
          kernel_(kernel_of(job)),
          tiles_across_(block_side / kernel_.columns),
          blocks_across_((grid_.columns + block_side - 1) / block_side),
          block_count_(static_cast<std::size_t>(blocks_across_) *
                       static_cast<std::size_t>((grid_.rows + block_side - 1) / block_side)),
          blocks_(block_count_),
          tile_offers_(block_count_ * tiles_per_block()) {
        for (std::size_t axis = 0; axis < context_.tables.size(); ++axis) {
            const Ticks* const table = graph_.metric.step_table(2 * static_cast<int>(axis));
            std::transform(
                table, table + graph_.metric.classes_used, context_.tables[axis].begin(), [&](Ticks share) {
                    return static_cast<Slack>(std::clamp<Ticks>(job.to_field(share), 0, max_top<Slack>));
                });
        }
    }

    bool run() {
        if (is_narrow && pays(Solver::block_floods, graph_)) flood_ = choose_block_flood(graph_);
        lacks_pages_ = !job_.top_is_budget;
        for (const Seed& seed : job_.seeds) {
            if (!job_.top_is_budget && seed.distance >= job_.top) return false;
            offer_to_face(seed.node, job_.top - seed.distance);
        }
        return settle();
    }

    bool change_source(const SourceChange& change, std::vector<Node>* region) {
        const Ticks boosted = job_.top - change.seed.distance + change.boost;
        if (change.boost != 0) journal_.emplace(graph_, kernel_, context_.slacks);
        offer_to_face(change.seed.node, boosted);
        if (!settle() || !journal_) return fits_;

        if (region != nullptr) journal_->list_changed(*region);
        const typename TileJournal<Slack>::Changes changes =
            journal_->take_back(static_cast<Slack>(change.removes ? max_top<Slack> : change.boost));
        journal_.reset();
        if (changes.tiles.empty()) return true;
        if (!job_.top_is_budget && !change.removes &&
            changes.least_slack - change.boost <= context_.overflow_margin)
            return false;
        for (const Position corner : changes.rim) wake(corner, static_cast<Slack>(boosted));
        for (const Position corner : changes.tiles) pull_links(corner);
        for (const Seed& seed : seeds_between(job_.seeds, changes.first, changes.last))
            offer_to_face(seed.node, job_.top - seed.distance);
        return settle();
    }

private:
    static constexpr bool is_narrow = std::is_same_v<Slack, std::int32_t>;

    static TileKernel<Slack> kernel_of(const FieldJob& job) {
        if constexpr (sizeof(Slack) == sizeof(Ticks)) {
            if (job.is_continuous) return choose_eikonal_kernel();
        }
        return choose_tile_kernel<Slack>(job.graph);
    }

    bool settle() {
        const Ticks band =
            std::min(job_.to_field.at_least(graph_.summary.typical_step), max_step / band_steps) * band_steps;
        while (fits_ && !waiting_.empty()) {
            Ticks best = 0;
            for (const std::size_t block : waiting_) best = std::max<Ticks>(best, blocks_[block].offer);
            const auto threshold = static_cast<Slack>(std::max<Ticks>(1, best - band));
            for (int colour = 0; colour < 4; ++colour) run_colour(colour, threshold);
            // While one thread waits for a page, the others soon wait for it. So a field that has come this
            // far takes all its pages at once.
            if (32 * started_blocks_ >= block_count_ && std::exchange(lacks_pages_, false))
                prepare_pages(context_.slacks, graph_.nodes.count * sizeof(Slack));
            report(job_.progress, static_cast<double>(started_blocks_) / static_cast<double>(block_count_));
        }
        return fits_;
    }

    struct Block {
        Slack offer;  // The greatest among its tiles; 0 unless it is waiting.
        bool started;
        bool has_slacks;
    };
    struct Visit {
        std::size_t block = 0;
        bool floods = false;
        Offers<Slack> offers{};  // To this block and the eight around it.
        bool fits = true;
    };
    static constexpr int tiles_down = block_side / tile_rows;

    [[nodiscard]] std::size_t tiles_per_block() const {
        return static_cast<std::size_t>(tiles_across_) * tiles_down;
    }
    /// Counted in blocks, from the grid's corner.
    [[nodiscard]] Position block_position(std::size_t block) const {
        const auto across = static_cast<std::size_t>(blocks_across_);
        return {static_cast<int>(block % across), static_cast<int>(block / across)};
    }
    [[nodiscard]] std::size_t block_at(Position at) const {
        return static_cast<std::size_t>(at.row) * static_cast<std::size_t>(blocks_across_) +
               static_cast<std::size_t>(at.col);
    }
    [[nodiscard]] Node node_at(int col, int row) const {
        return graph_.nodes.at(grid_.origin + Position{col, row});
    }

    void offer_to_tile(Position block, Position tile, Slack slack) {
        Slack& offer = tile_offers_[block_at(block) * tiles_per_block() +
                                    static_cast<std::size_t>(tile.row * tiles_across_ + tile.col)];
        offer = std::max(offer, slack);
    }

    void offer_to_block(std::size_t block, Slack slack) {
        if (blocks_[block].offer == 0) waiting_.push_back(block);
        blocks_[block].offer = std::max(blocks_[block].offer, slack);
    }

    /// Counted from the grid's corner.
    [[nodiscard]] Position place_of(Node node) const {
        const Position at = graph_.nodes.position(node);
        return {at.col - grid_.origin.col, at.row - grid_.origin.row};
    }

    void wake(Position place, Slack slack) {
        const Position block{place.col / block_side, place.row / block_side};
        offer_to_tile(block, {place.col % block_side / kernel_.columns, place.row % block_side / tile_rows},
                      slack);
        offer_to_block(block_at(block), slack);
    }

    /// Improves a face from outside the sweeps, and wakes the tiles of its neighbours.
    void offer_to_face(Node node, Ticks slack) {
        Slack& known = context_.slacks[node.index()];
        if (slack <= known) return;
        if (journal_) journal_->save(place_of(node));
        known = static_cast<Slack>(slack);
        const Position place = place_of(node);
        blocks_[block_at({place.col / block_side, place.row / block_side})].has_slacks = true;
        fits_ &= known > context_.overflow_margin;
        wake(place, known);
        for (unsigned moves = graph_.topology.stencil_moves(node); moves != 0; moves &= moves - 1)
            wake(place_of(graph_.nodes.neighbor(node, std::countr_zero(moves))), known);
    }

    void run_colour(int colour, Slack threshold) {
        visits_.clear();
        std::erase_if(waiting_, [&](std::size_t block) {
            const Position at = block_position(block);
            if ((at.col & 1) + 2 * (at.row & 1) != colour || blocks_[block].offer < threshold) return false;
            started_blocks_ += blocks_[block].started ? 0 : 1;
            const bool is_whole =
                (at.col + 1) * block_side <= grid_.columns && (at.row + 1) * block_side <= grid_.rows;
            visits_.push_back({block, flood_ != nullptr && is_whole && !blocks_[block].has_slacks});
            blocks_[block] = {0, true, true};
            return true;
        });
        // In the order of the map, so that a thread tends to return to the blocks in its cache.
        std::ranges::sort(visits_, {}, &Visit::block);
        parallel_for(visits_.size(), [&](std::size_t i) {
            if (!visits_[i].floods || !flood_block(i)) run_block(visits_[i], threshold);
        });
        for (const Visit& visit : visits_) {
            const Position at = block_position(visit.block);
            for_each_offer(visit.offers,
                           [&](Position step, Slack slack) { offer_to_block(block_at(at + step), slack); });
            relax_links(at);
            fits_ &= visit.fits;
        }
    }

    template <class Take>
    static void for_each_offer(const Offers<Slack>& offers, const Take& take) {
        for (std::size_t row = 0; row < 3; ++row) {
            for (std::size_t col = 0; col < 3; ++col) {
                if (offers[row][col] > 0)
                    take(Position{static_cast<int>(col) - 1, static_cast<int>(row) - 1}, offers[row][col]);
            }
        }
    }

    [[nodiscard]] Node corner_of(Position block, int tile) const {
        return node_at(block.col * block_side + tile % tiles_across_ * kernel_.columns,
                       block.row * block_side + tile / tiles_across_ * tile_rows);
    }

    [[nodiscard]] int rows_of(Position block, int tile) const {
        return std::min(tile_rows, grid_.rows - block.row * block_side - tile / tiles_across_ * tile_rows);
    }

    /// A tile's rows lie far apart, so the processor would otherwise wait for them one by one.
    /// GCC drops a call that only prefetches, unless it is inlined.
    [[gnu::always_inline]] void prefetch_tile(Position block, int tile) const {
        const std::ptrdiff_t stride = graph_.nodes.stride;
        const std::ptrdiff_t corner = corner_of(block, tile).index();
        for (std::ptrdiff_t first = corner - stride, last = corner + rows_of(block, tile) * stride;
             first <= last; first += stride) {
            for (const std::ptrdiff_t node : {first - 1, first, first + kernel_.columns})
                __builtin_prefetch(context_.slacks + node, 0, 2);
            for (const std::ptrdiff_t node : {first - 1, first + kernel_.columns})
                __builtin_prefetch(graph_.topology.cells.data() + node, 0, 2);
            if (graph_.metric.heights.empty()) continue;
            for (const std::ptrdiff_t node : {first - 1, first + kernel_.columns})
                __builtin_prefetch(graph_.metric.heights.data() + node, 0, 2);
        }
        const SharedArray<double>& plane = graph_.metric.plane;
        if (plane.empty()) return;
        const auto first = static_cast<std::ptrdiff_t>(graph_.nodes.unpadded(corner_of(block, tile)));
        for (std::ptrdiff_t row = -1; row <= rows_of(block, tile); ++row) {
            for (const std::ptrdiff_t col : {-1, kernel_.columns}) {
                const auto place = static_cast<std::size_t>(first + row * grid_.columns + col);
                if (place < plane.size()) __builtin_prefetch(plane.data() + place, 0, 2);
            }
        }
    }

    [[nodiscard]] FloodedBlock flooded(const Visit& visit) const {
        const Position at = block_position(visit.block);
        return {corner_of(at, 0), at.col > 0 && blocks_[visit.block - 1].has_slacks,
                at.col + 1 < blocks_across_ && blocks_[visit.block + 1].has_slacks};
    }

    bool flood_block([[maybe_unused]] std::size_t number) {
        if constexpr (is_narrow) {
            Visit& visit = visits_[number];
            const Position block = block_position(visit.block);
            const bool has_next = number + 1 < visits_.size() && visits_[number + 1].floods;
            const FloodJob job{graph_,
                               context_.slacks,
                               static_cast<Slack>(job_.to_field(graph_.summary.bounds.u)),
                               context_.overflow_margin,
                               flooded(visit),
                               flooded(visits_[number + (has_next ? 1 : 0)])};
            std::array<RimLine, 4> offers;
            if (!flood_(job, offers)) return false;
            std::fill_n(&tile_offers_[visit.block * tiles_per_block()], tiles_per_block(), 0);
            for (std::size_t side = 0; side < offers.size(); ++side)
                pass_on_line(visit, block, block_sides[side], offers[side]);
        }
        return is_narrow;
    }

    /// To the tiles that lie along the block, outside it.
    void pass_on_line(Visit& visit, Position block, Position out, const RimLine& offers) {
        const int length = out.col == 0 ? kernel_.columns : tile_rows;
        const int across = out.col + out.row < 0 ? -1 : out.col == 0 ? tiles_down : tiles_across_;
        for (int along = -1; along <= block_side / length; ++along) {
            const std::int32_t offer =
                *std::max_element(offers.begin() + std::max(along * length + 1, 0),
                                  offers.begin() + std::min((along + 1) * length + 1, block_side + 2));
            if (offer > 0)
                pass_on(visit, block, out.col == 0 ? Position{along, across} : Position{across, along},
                        offer);
        }
    }

    void run_block(Visit& visit, Slack threshold) {
        const Position block = block_position(visit.block);
        const std::span<Slack> tiles{tile_offers_.data() + visit.block * tiles_per_block(),
                                     tiles_per_block()};
        std::bitset<block_side * tiles_down> fetched;
        const auto fetch = [&](int tile) {
            if (!fetched[static_cast<std::size_t>(tile)]) prefetch_tile(block, tile);
            fetched.set(static_cast<std::size_t>(tile));
        };
        for (;;) {
            const auto best = std::ranges::max_element(tiles);
            visit.offers[1][1] = *best;
            if (*best < threshold) return;
            *best = 0;
            const auto index = static_cast<int>(best - tiles.begin());
            const Position tile{index % tiles_across_, index / tiles_across_};
            if constexpr (can_prefetch) {
                fetch(index);
                if (const auto next = std::ranges::max_element(tiles); *next >= threshold)
                    fetch(static_cast<int>(next - tiles.begin()));
            }
            if (journal_)
                journal_->save({block.col * block_side + tile.col * kernel_.columns,
                                block.row * block_side + tile.row * tile_rows});
            Offers<Slack> offers{};
            visit.fits &=
                kernel_.relax(context_, corner_of(block, index).index(), rows_of(block, index), offers);
            for_each_offer(offers,
                           [&](Position step, Slack slack) { pass_on(visit, block, tile + step, slack); });
        }
    }

    /// `tile` may lie just outside the block. Only this block touches that tile's side of its own block.
    void pass_on(Visit& visit, Position block, Position tile, Slack slack) {
        const auto side = [](int index, int count) {
            return static_cast<int>(index >= count) - static_cast<int>(index < 0);
        };
        const Position step{side(tile.col, tiles_across_), side(tile.row, tiles_down)};
        offer_to_tile(block + step, {tile.col - step.col * tiles_across_, tile.row - step.row * tiles_down},
                      slack);
        const Position place = step + Position{1, 1};
        Slack& offer = visit.offers[static_cast<std::size_t>(place.row)][static_cast<std::size_t>(place.col)];
        offer = std::max(offer, slack);
    }

    void relax_links(Position block) {
        const LinkTable& links = graph_.topology.links(job_.direction);
        if (links.empty()) return;
        const int first_col = block.col * block_side;
        const int end_col = std::min(first_col + block_side, grid_.columns);
        for (int row = block.row * block_side; row < std::min((block.row + 1) * block_side, grid_.rows);
             ++row) {
            links.for_each_between(node_at(first_col, row), node_at(end_col, row), [&](const Link& link) {
                offer_to_face(link.there, context_.slacks[link.here.index()] - job_.to_field(link.cost));
            });
        }
    }

    /// Offers a tile's faces what their links bring.
    void pull_links(Position corner) {
        const LinkTable& links = graph_.topology.links(opposite(job_.direction));
        if (links.empty()) return;
        const int end_col = std::min(corner.col + kernel_.columns, grid_.columns);
        for (int row = corner.row; row < std::min(corner.row + tile_rows, grid_.rows); ++row) {
            links.for_each_between(node_at(corner.col, row), node_at(end_col, row), [&](const Link& link) {
                offer_to_face(link.here, context_.slacks[link.there.index()] - job_.to_field(link.cost));
            });
        }
    }

    const FieldJob& job_;
    const CompiledGraph& graph_;
    const Grid& grid_;
    SweepContext<Slack> context_;
    TileKernel<Slack> kernel_;
    BlockFlood flood_ = nullptr;  // Only while a new field is filled.
    int tiles_across_;
    int blocks_across_;
    std::size_t block_count_;
    std::size_t started_blocks_ = 0;
    bool fits_ = true;
    bool lacks_pages_ = false;
    ZeroedArray<Block> blocks_;
    ZeroedArray<Slack> tile_offers_;  // Block by block: the greatest slack that waits to enter each tile.
    std::vector<std::size_t> waiting_;
    std::vector<Visit> visits_;
    std::optional<TileJournal<Slack>> journal_;  // While a boosted source spreads.
};

}  // namespace

template <class Slack>
bool fill_by_sweeps(const FieldJob& job, Slack* slacks) {
    return Sweeper<Slack>{job, slacks}.run();
}

template <class Slack>
bool change_by_sweeps(const FieldJob& job, Slack* slacks, const SourceChange& change,
                      std::vector<Node>* region) {
    return Sweeper<Slack>{job, slacks}.change_source(change, region);
}

template bool change_by_sweeps(const FieldJob&, std::int32_t*, const SourceChange&, std::vector<Node>*);
template bool change_by_sweeps(const FieldJob&, std::int64_t*, const SourceChange&, std::vector<Node>*);
template bool fill_by_sweeps(const FieldJob&, std::int32_t*);
template bool fill_by_sweeps(const FieldJob&, std::int64_t*);

}  // namespace wayfield::detail
