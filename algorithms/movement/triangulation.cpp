// A line sweeps over the corners, and keeps the edges that it meets in order. Every other gap between them is
// inside, and is triangulated as the line passes. Edges that cross become neighbours in that order before
// they do (Shamos and Hoey, 1976).

#include "movement/triangulation.hpp"

#include "movement/monotone_chain.hpp"

namespace wayfield::detail {
namespace {

class Sweep {
public:
    Sweep(const ConvexMesh& mesh, const std::vector<Corners>& rings, Cuts& cuts)
        : mesh_(mesh), cuts_(cuts), active_(IsBelow{this}), insides_(rings.size()) {
        Corners& corners = result_.corners;
        for (const Corners& ring : rings) corners.insert(corners.end(), ring.begin(), ring.end());
        const auto order = [](const Corner& corner) {
            return std::tuple{dot(heading, corner.at), corner.at.y, corner.at.x};
        };
        std::ranges::stable_sort(corners, {}, order);
        corners.erase(std::ranges::unique(corners, {}, &Corner::at).begin(), corners.end());
        leaving_.resize(corners.size());
        const auto number = [&](const Corner& corner) {
            return static_cast<std::uint32_t>(std::ranges::lower_bound(corners, order(corner), {}, order) -
                                              corners.begin());
        };
        for (std::size_t ring = 0; ring < rings.size(); ++ring) {
            for (std::size_t i = 0; i < rings[ring].size(); ++i) {
                const Corner& from = rings[ring][i];
                const Corner& to = rings[ring][(i + 1) % rings[ring].size()];
                const std::uint32_t a = number(from);
                const std::uint32_t b = number(to);
                if (a != b)
                    leaving_[std::min(a, b)].push_back(
                        {std::min(a, b), std::max(a, b), ring, a < b, std::minmax(from.vertex, to.vertex)});
            }
        }
    }

    std::optional<Triangulation> run() {
        for (std::uint32_t corner = 0; corner < leaving_.size(); ++corner) {
            if (!pass(corner)) return std::nullopt;
        }
        return std::move(result_);
    }

private:
    using Bank = MonotoneChain::Bank;
    /// One chain; or two, from the lower, after two strips have merged. None outside.
    using Strip = std::vector<MonotoneChain>;

    /// Oblique, because the corners of most maps line up along the axes.
    static constexpr Point heading{1, 0.6180339887498949};

    struct Edge {
        std::uint32_t from = 0;  // Corners are numbered in the order of the sweep, and this is the earlier.
        std::uint32_t to = 0;
        std::size_t ring = 0;
        bool runs_forward = false;
        Cuts::key_type whole;  // The ring's edge that this is a part of.
        mutable Strip above{};
    };

    struct IsBelow {
        using is_transparent = void;
        bool operator()(const Edge& edge, std::uint32_t corner) const {
            return sweep->side_of(edge, corner) > 0;
        }
        bool operator()(std::uint32_t corner, const Edge& edge) const {
            return sweep->side_of(edge, corner) < 0;
        }
        bool operator()(const Edge& a, const Edge& b) const {
            if (a.from == b.from) return (*this)(a, b.to);
            return a.from < b.from ? (*this)(a, b.from) : (*this)(a.from, b);
        }
        const Sweep* sweep;
    };
    using Edges = std::multiset<Edge, IsBelow>;

    [[nodiscard]] Point way(std::uint32_t from, std::uint32_t to) const {
        return result_.corners[to].at - result_.corners[from].at;
    }
    /// 1 above the edge, and -1 below.
    [[nodiscard]] int side_of(const Edge& edge, std::uint32_t corner) const {
        return mesh_.turn(way(edge.from, edge.to), way(edge.from, corner));
    }

    /// Whether this edge crosses the one below it.
    [[nodiscard]] bool crosses_last(Edges::const_iterator edge) const {
        if (edge == active_.begin() || edge == active_.end()) return false;
        const Edge& last = *std::prev(edge);
        return side_of(last, edge->from) * side_of(last, edge->to) < 0 &&
               side_of(*edge, last.from) * side_of(*edge, last.to) < 0;
    }

    /// A ring that crosses itself at a corner has the inside now on its left, and now on its right.
    bool keeps_inside_on_one_hand(const Edge& edge) {
        const bool is_left = edge.above.empty() != edge.runs_forward;
        if (!insides_[edge.ring]) insides_[edge.ring] = is_left;
        return insides_[edge.ring] == is_left;
    }

    /// Leaves for later what the edge has beyond a corner that lies on it.
    void cut(const Edge& edge, std::uint32_t corner) {
        if (edge.to <= corner) return;
        cuts_[edge.whole].push_back(result_.corners[corner]);
        leaving_[corner].push_back({corner, edge.to, edge.ring, edge.runs_forward, edge.whole});
    }

    /// From the lowest up. Two edges that lie on each other part nothing, and are dropped.
    std::vector<Edge> take_leaving(std::uint32_t corner) {
        std::vector<Edge> edges = std::move(leaving_[corner]);
        std::ranges::stable_sort(edges, {}, [&](const Edge& edge) {
            const Point ahead = way(corner, edge.to);
            return cross(heading, ahead) / std::abs(dot(heading, ahead));
        });
        std::vector<Edge> kept;
        for (auto first = edges.begin(); first != edges.end();) {
            const auto end = std::find_if(first + 1, edges.end(),
                                          [&](const Edge& edge) { return side_of(*first, edge.to) != 0; });
            const std::uint32_t nearest = std::ranges::min_element(first, end, {}, &Edge::to)->to;
            for (const Edge& edge : std::span{first, end}) cut(edge, nearest);
            if ((end - first) % 2 != 0) {
                const bool runs_forward =
                    2 * std::ranges::count(first, end, true, &Edge::runs_forward) > end - first;
                kept.push_back(*std::ranges::find(first, end, runs_forward, &Edge::runs_forward));
                kept.back().to = nearest;
            }
            first = end;
        }
        return kept;
    }

    /// The strip that goes on past a corner on one of its banks.
    Strip extend(Strip strip, std::uint32_t corner, Bank bank) {
        if (strip.size() == 2) {
            if (bank == Bank::lower) std::swap(strip[0], strip[1]);
            strip.back().close(corner, result_);
            strip.pop_back();
        }
        if (!strip.empty()) strip[0].add(corner, bank, mesh_, result_);
        return strip;
    }

    /// Parts a strip at a corner in its middle. The lower half stays, and the upper is returned.
    Strip split(Strip& strip, std::uint32_t corner) {
        if (strip.empty()) return {};
        if (strip.size() == 1) {
            strip.emplace_back(strip[0].last());
            if (strip[0].bank() == Bank::lower) std::swap(strip[0], strip[1]);
        }
        Strip upper;
        upper.push_back(std::move(strip.back()));
        strip.pop_back();
        strip[0].add(corner, Bank::upper, mesh_, result_);
        return extend(std::move(upper), corner, Bank::lower);
    }

    /// Ends the edges that reach a corner, and returns the strip above them.
    Strip arrive(Edges::iterator first, Edges::iterator end, std::uint32_t corner, Strip& below) {
        below = extend(std::move(below), corner, Bank::upper);
        for (; std::next(first) != end; first = active_.erase(first)) {
            for (const MonotoneChain& chain : first->above) chain.close(corner, result_);
        }
        Strip above = extend(std::move(first->above), corner, Bank::lower);
        active_.erase(first);
        return above;
    }

    /// False if the rings cross.
    bool pass(std::uint32_t corner) {
        const auto [first, end] = active_.equal_range(corner);
        for (auto edge = first; edge != end; ++edge) cut(*edge, corner);
        std::vector<Edge> leaving = take_leaving(corner);
        if (first == end && leaving.empty()) return true;
        if ((static_cast<std::size_t>(std::distance(first, end)) + leaving.size()) % 2 != 0) return false;
        Strip outside;
        Strip& below = first == active_.begin() ? outside : std::prev(first)->above;
        Strip above = first == end ? split(below, corner) : arrive(first, end, corner, below);
        if (leaving.empty()) {
            std::ranges::move(above, std::back_inserter(below));
            return !crosses_last(end);
        }
        for (std::size_t i = below.empty() ? 0 : 1; i + 1 < leaving.size(); i += 2)
            leaving[i].above.emplace_back(corner);
        leaving.back().above = std::move(above);
        for (Edge& edge : leaving) {
            if (!keeps_inside_on_one_hand(edge) || crosses_last(active_.insert(end, std::move(edge))))
                return false;
        }
        return !crosses_last(end);
    }

    const ConvexMesh& mesh_;
    Cuts& cuts_;
    Triangulation result_;
    std::vector<std::vector<Edge>> leaving_;  // By corner.
    Edges active_;
    std::vector<std::optional<bool>> insides_;  // By ring: whether the inside is on its left.
};

}  // namespace

std::optional<Triangulation> triangulate(const ConvexMesh& mesh, const std::vector<Corners>& rings,
                                         Cuts& cuts) {
    return Sweep{mesh, rings, cuts}.run();
}

}  // namespace wayfield::detail
