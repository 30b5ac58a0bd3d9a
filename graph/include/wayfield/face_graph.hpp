#pragma once

#include <memory>
#include <optional>
#include <span>

#include <wayfield/detail/link_table.hpp>
#include <wayfield/direction.hpp>
#include <wayfield/edits.hpp>
#include <wayfield/map.hpp>
#include <wayfield/rules.hpp>

namespace wayfield {

namespace detail {
struct CompiledGraph;
class MoveTables;
}  // namespace detail

/// One step of a traveller, to a neighbour or through a portal, with all that it costs.
struct Move {
    FaceId from;
    FaceId to;
    double cost = 0;

    friend bool operator==(const Move&, const Move&) = default;
    friend auto operator<=>(const Move&, const Move&) = default;

    /// As Boost prints an edge: (from,to).
    template <class Char, class Traits>
    friend std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& out,
                                                        const Move& move) {
        return out << '(' << move.from << ',' << move.to << ')';
    }
};

/// The moves out of, or into, one face, computed as they are read. Valid until the graph is edited or gone.
class MoveRange {
public:
    class Iterator {
    public:
        using value_type = Move;
        using difference_type = std::ptrdiff_t;

        Move operator*() const;
        Iterator& operator++();
        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        friend bool operator==(const Iterator& a, const Iterator& b) {
            return a.headings_ == b.headings_ && a.link_ == b.link_;
        }

    private:
        friend MoveRange;
        const detail::CompiledGraph* graph_ = nullptr;
        const detail::Link* link_ = nullptr;
        FaceId face_;
        detail::Node node_;
        unsigned headings_ = 0;
        Direction direction_ = Direction::from;
    };

    /// Not part of the stable interface.
    MoveRange(const detail::CompiledGraph& graph, FaceId face, Direction direction);

    [[nodiscard]] Iterator begin() const { return begin_; }
    [[nodiscard]] Iterator end() const { return end_; }
    [[nodiscard]] std::size_t size() const;

private:
    Iterator begin_;
    Iterator end_;
};

/// The moves that one traveller can make on a map. A copy is the same graph, and sees its edits. Any number
/// of threads may read it. <wayfield/boost_graph.hpp> makes it a Boost graph.
class FaceGraph {
public:
    /// Compiles the map under the rules. Throws `Error` for terrains without a price, a misspelt name, an
    /// edge rule between faces that share no edge, open ground without a height where climbing is priced, or
    /// costs too far apart in size to be summed exactly.
    explicit FaceGraph(Map map, Rules rules = {});

    [[nodiscard]] const Map& map() const;
    [[nodiscard]] const Rules& rules() const;

    /// What the face's terrain costs this traveller for each unit of length; `infinity` if it is blocked.
    [[nodiscard]] double price(FaceId face) const;
    /// Whether its price is finite.
    [[nodiscard]] bool is_open(FaceId face) const { return price(face) != infinity; }
    [[nodiscard]] std::size_t open_face_count() const;
    /// A move and the move back count as two.
    [[nodiscard]] std::size_t move_count() const;

    // The moves out of a face, and into it.
    [[nodiscard]] MoveRange moves_from(FaceId face) const { return {*compiled_, face, Direction::from}; }
    [[nodiscard]] MoveRange moves_into(FaceId face) const { return {*compiled_, face, Direction::toward}; }
    /// The cost of the cheapest single move; `infinity` if there is none.
    [[nodiscard]] double move_cost(FaceId from, FaceId to) const;

    /// The sum of the moves from each face to the next. It is `infinity` if a face of the route is blocked or
    /// a step is no move, as may happen after an edit.
    [[nodiscard]] double route_cost(std::span<const FaceId> route) const;

    /// Changes this graph, its `map()` and its `rules()`, but no other graph of the same map. No other thread
    /// may use it meanwhile. Throws `Error`, and changes nothing, for what the constructor would refuse.
    void apply(const Edits& edits);
    /// A graph of its own, with the map and rules of this moment. Other threads may use it while this one is
    /// edited, and the reverse. Taking it copies nothing that grows with the map.
    [[nodiscard]] FaceGraph snapshot() const;
    /// How often `apply` has been called.
    [[nodiscard]] std::uint64_t revision() const;

    /// Its size, without the map's.
    [[nodiscard]] std::size_t memory_bytes() const;

    /// Not part of the stable interface.
    [[nodiscard]] const detail::CompiledGraph& compiled() const { return *compiled_; }
    explicit FaceGraph(const detail::CompiledGraph& graph) { share(graph); }
    /// From the map and rules of an earlier graph, whose edits may have made a right name look misspelt.
    static FaceGraph restored(Map map, Rules rules);
    [[nodiscard]] const detail::MoveTables& move_tables() const;
    /// This graph has the moves of a traveller without permissions. Once a gate has been shut in it, it keeps
    /// a twin without gates and keys, which follows its edits. This gives the twin, or else the graph itself.
    [[nodiscard]] FaceGraph ungated() const;
    /// Changes whenever a gate or a key does.
    [[nodiscard]] std::uint64_t gate_revision() const;

private:
    struct Shared;

    FaceGraph() = default;
    void share(const detail::CompiledGraph& graph);
    void compile(Map map, Rules rules);

    std::shared_ptr<Shared> shared_;
    const detail::CompiledGraph* compiled_ = nullptr;
};

}  // namespace wayfield
